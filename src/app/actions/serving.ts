import { usesAnyResolver } from '../../model/resolvers-chosen.ts';
import type { ResolverChoice } from '../../model/scenario.ts';
import { ownNames, type Project } from '../project/project.ts';
import { baseName, type Opening } from './opening.ts';
import { loadRewrites, type Parts } from './parts.ts';
import { followServedFile, type ServedFileListener } from './served-file.ts';

/** Follows the file that `phish serve` was given. Traits apply live, and any other change starts the run again. */
export class Serving implements ServedFileListener {
  readonly #parts: Parts;
  readonly #opening: Opening;
  /** The file's last version, and the name of the resolver in it. */
  #served?: { readonly text: string; readonly use?: string };

  constructor(parts: Parts, opening: Opening) {
    this.#parts = parts;
    this.#opening = opening;
    parts.queue.add(() => {
      const last = parts.project.last();
      if (last) parts.store.set({ project: last });
    });
  }

  async changed(name: string, bytes: Uint8Array): Promise<void> {
    const { queue, steps } = this.#parts;
    const show = (): Promise<void> => this.#opening.showBytes(bytes, name, (project) => this.#follow(project));
    await queue.add(() =>
      this.#isBlank ? show() : steps.take(`the save of ${baseName(name)}`, show, { quiet: true }),
    );
    await this.#fill();
  }

  async lost(reason: string): Promise<void> {
    await this.#fill();
    this.#parts.store.complain(`${reason}. The tank will follow the file again as soon as it can.`, { lasting: true });
  }

  found(): void {
    this.#parts.store.inform('The tank is following the file again.', { lasting: true });
  }

  get #isBlank(): boolean {
    return this.#parts.store.state.openings === 0;
  }

  #fill(): Promise<unknown> {
    return this.#parts.queue.add(() => this.#isBlank && this.#opening.show(this.#opening.projectOf()));
  }

  async #follow(file: Project): Promise<void> {
    const { store, client, steps, loader } = this.#parts;
    const { project: open } = store.state;
    const first = this.#served === undefined;
    const { text, unedited } = await this.#merged(file.text);
    if (open.file !== file.name) return this.#opening.show(file);
    // What was typed in the page stays behind, in its draft.
    const next = { ...open, text, id: undefined, name: file.name };
    if (first) return this.#opening.show(text === open.text ? open : next);
    if (unedited && open.id) steps.edit({ text });
    else steps.replace(next);
    const { phase } = store.state;
    await loader.read('if-changed');
    const restarts = phase === 'empty' || (await client.call((host) => host.needsReset()));
    if (restarts && store.state.problems.length === 0) await loader.open({ text });
    if (restarts || phase === 'broken') await loader.playIfWelcome();
  }

  /** The file's text, with the user's own resolver still in it unless the file has chosen anew. */
  async #merged(text: string): Promise<{ text: string; unedited: boolean }> {
    const { store, loader } = this.#parts;
    const { project } = store.state;
    const resolverOf = async (yaml: string): Promise<ResolverChoice | undefined> =>
      (await loader.check(yaml)).scenario?.resolver;
    const isOwn = (choice: unknown): boolean => usesAnyResolver(choice, ownNames(project));
    const [mine = store.state.scenario?.resolver, theirs] = [await resolverOf(project.text), await resolverOf(text)];
    const last = this.#served;
    this.#served = { text, use: theirs?.use ?? last?.use };
    if (!mine || !theirs || !isOwn(mine) || isOwn(theirs) || (last && last.use !== theirs.use))
      return { text, unedited: project.text === last?.text };
    const { setResolver } = await loadRewrites();
    const lastWasValid = last && (await resolverOf(last.text));
    const unedited = project.text === (lastWasValid ? setResolver(last.text, mine) : last?.text);
    return { text: setResolver(text, mine), unedited };
  }
}

export function follow(page: Parts & { readonly opening: Opening }, address: string): Promise<never> {
  return followServedFile(address, new Serving(page, page.opening));
}
