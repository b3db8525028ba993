import { InputError } from '../../input/errors.ts';
import { type PageFile, readContents, readPage } from '../../storage/page-file.ts';
import type { Project } from '../project/project.ts';
import type { OwnResolver, RunSource } from '../running/worker/protocol.ts';
import type { Parts } from './parts.ts';

/** What this needs of `Opening`. */
interface Opener {
  projectOf(name: string, text: string): Project;
  show(project: Project): Promise<void>;
  showRun(source: RunSource, name: string, more: Partial<Project>): Promise<void>;
}

const sameCode = (a: OwnResolver, b: OwnResolver): boolean => a.name === b.name && a.code === b.code;

/** Opens exported pages: this one, or one that is given. All of it runs inside the queue. */
export class ExportedPages {
  readonly #parts: Parts;
  readonly #opener: Opener;

  constructor(parts: Parts, opener: Opener) {
    this.#parts = parts;
    this.#opener = opener;
  }

  /** What the reader had open last, or else what this page was exported with. */
  async start(last: Project | undefined): Promise<void> {
    const file = this.#own();
    if (!last || (last.id === undefined && last.text === file.text)) return this.#show(file);
    await this.#opener.show(last);
    const { store } = this.#parts;
    if (!store.state.notice) store.inform('This is as you left it. "Original" goes back to what the file came with.');
  }

  async showOriginal(): Promise<void> {
    const { store, project } = this.#parts;
    const { id, name } = project.now;
    await this.#show(this.#own());
    if (id !== undefined && !store.state.notice)
      store.inform(`This is the original. Your changes are in the Gallery, as ${name}.`, { offer: 'undo' });
  }

  showHtml(html: string, name: string): Promise<void> {
    return this.#show(readPage(html, name));
  }

  /** The only place where carried code is run. */
  async showWithCode(file: PageFile): Promise<void> {
    for (const { name, code } of file.code) {
      const learnt = await this.#parts.client.learn(code);
      if (typeof learnt !== 'string') throw new InputError(`${name} could not be loaded: ${learnt.message}`);
    }
    await this.#show(file, file.code);
  }

  #own(): PageFile {
    return readContents(this.#parts.environment.contents as string, '');
  }

  async #show(file: PageFile, allowed: readonly OwnResolver[] = this.#parts.project.now.own): Promise<void> {
    const { store } = this.#parts;
    const { name, text, plan, needs, run } = file;
    const base = this.#opener.projectOf(name, text);
    const agreed = file.code.filter((carried) => allowed.some((each) => sameCode(each, carried)));
    const own = [...base.own.filter((mine) => !file.code.some((carried) => carried.name === mine.name)), ...agreed];
    const more = { plan, own, code: file.code.at(-1)?.code ?? base.code };
    const missing = needs.filter((needed) => !own.some((each) => each.name === needed));
    if (run && missing.length === 0) await this.#opener.showRun(run, name, more);
    else await this.#opener.show({ ...base, ...more });
    if (agreed.length < file.code.length) store.set({ asking: file });
    else if (missing.length > 0)
      store.complain(
        `This needs the code of ${missing.join(' and ')}, which the file does not carry. Ask its author for the .mjs file, open it here, and press "Use this code".${run ? ' Then open the original again, for its run.' : ''}`,
      );
  }
}
