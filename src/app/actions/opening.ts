import { formatProblem, InputError } from '../../input/errors.ts';
import { checkBytes, isHtml, isLink, isSave } from '../../input/file-kinds.ts';
import { DEFAULT_SCENARIO, DEFAULT_TEXT } from '../../scenario/default.ts';
import type { PageFile } from '../../storage/page-file.ts';
import { foreignKind, kindOfText } from '../project/file-kinds.ts';
import type { Project } from '../project/project.ts';
import { NO_RUN } from '../running/records.ts';
import type { Reading, RunSource } from '../running/worker/protocol.ts';
import type { ExportedPages } from './exported-pages.ts';
import type { Parts } from './parts.ts';

export const baseName = (file: string): string => file.replace(/\.\w+$/, '');

const bundledText = async (name: string): Promise<string | undefined> =>
  name === DEFAULT_SCENARIO ? DEFAULT_TEXT : (await import('../../scenario/bundled.ts')).BUNDLED.get(name);

const refusalOf = ({ problems }: Reading): InputError =>
  new InputError(problems.slice(0, 5).map(formatProblem).join('\n'));

/** Ways to put another project in the page. The one that it replaces is a step of Undo away. */
export class Opening {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A link in the address, or else what was open last, or else what this page was exported with, or the default. */
  first(): Promise<unknown> {
    const { store, project, queue, environment } = this.#parts;
    return queue.add(async () => {
      const last = project.last();
      const link = environment.fragment();
      if (last) store.set({ project: last });
      const attempts = [
        ...(isLink(link) ? [() => this.showRun({ link }, 'shared')] : []),
        ...(environment.contents === undefined ? [] : [async () => (await this.#pages()).start(last)]),
        () => this.show(last ?? this.projectOf()),
      ];
      // One that fails gives way to the next, and the user is told of the first failure.
      const errors: unknown[] = [];
      for (const attempt of attempts) {
        try {
          await attempt();
          break;
        } catch (error) {
          errors.push(error);
        }
      }
      if (errors.length > 0) throw errors[0];
    });
  }

  /** What this page was exported with. */
  original(): Promise<unknown> {
    return this.#step(async () => (await this.#pages()).showOriginal());
  }

  /** Runs the code that an exported page carries, and opens the page with it. */
  consent(file: PageFile): Promise<unknown> {
    return this.#step(async () => (await this.#pages()).showWithCode(file));
  }

  bundled(name: string): Promise<unknown> {
    return this.project(async () => this.projectOf(name, await bundledText(name)));
  }

  /** It is read when its turn comes, since another tab may have changed it. */
  draft(id: string): Promise<unknown> {
    return this.project(() => {
      const draft = this.#parts.project.drafts.get(id);
      if (!draft) throw new InputError('That draft has been deleted in another tab.');
      return draft;
    });
  }

  project(make: () => Project | Promise<Project>): Promise<unknown> {
    return this.#step(async () => this.show(await make()));
  }

  link(link: string): Promise<unknown> {
    return this.#step(() => this.showRun({ link }, 'shared'));
  }

  /** A scenario in any format, a saved run, an exported page, a plan or a resolver. */
  file(file: File): Promise<unknown> {
    return this.#step(async () => {
      const head = new Uint8Array(await file.slice(0, 16).arrayBuffer());
      const foreign = foreignKind(file.name, head);
      if (foreign)
        throw new InputError(
          `${file.name} is ${foreign}. Open takes a scenario, a saved run, an exported page, a plan or a resolver.`,
        );
      checkBytes(file.size, isSave(head) ? 'save' : 'text', file.name);
      await this.showBytes(new Uint8Array(await file.arrayBuffer()), file.name, (project) => this.show(project));
    });
  }

  /** A project that is no draft yet. The user's code comes along, since a scenario, a link or a save may need it. */
  projectOf(name: string = DEFAULT_SCENARIO, text: string = DEFAULT_TEXT): Project {
    const { code, own } = this.#parts.project.now;
    return { name, file: name, text, code, own };
  }

  // The rest runs inside the queue.

  /** A text with problems is opened all the same, to be mended. Until then there is no run. */
  async show(project: Project): Promise<void> {
    const { store, loader, environment } = this.#parts;
    environment.clearFragment();
    this.#replace(project);
    const { scenario } = await loader.open({ text: project.text });
    if (scenario) {
      store.set({ rate: scenario.rate });
      return loader.playIfWelcome();
    }
    await loader.restore(NO_RUN);
    store.set({ panel: 'yaml' });
  }

  /** A saved run or a link. It stands paused at the tick where it was made. */
  async showRun(source: RunSource, name: string, more: Partial<Project> = {}): Promise<void> {
    const { store, loader, environment } = this.#parts;
    const reading = await loader.open(
      source,
      ({ text }) => {
        if (!('link' in source) || source.link !== environment.fragment()) environment.clearFragment();
        this.#replace({ ...this.projectOf(name, text), ...more });
      },
      more.own,
    );
    if (!reading.scenario) throw refusalOf(reading);
    store.set({ rate: reading.scenario.rate });
    await loader.read('never');
  }

  async showBytes(bytes: Uint8Array, file: string, asScenario: (project: Project) => Promise<void>): Promise<void> {
    const { store, client, steps } = this.#parts;
    if (isSave(bytes, file)) return this.showRun({ save: bytes, file }, baseName(file));
    const reading = await client.call((host) => host.translate(bytes, file));
    const { text } = reading;
    if (text === undefined) throw refusalOf(reading);
    if (isHtml(text)) return (await this.#pages()).showHtml(text, file);
    if (isLink(text)) return this.showRun({ link: text }, baseName(file));
    const kind = kindOfText(file, text);
    if (kind === 'scenario') return asScenario(this.projectOf(baseName(file), text));
    const old = store.state.project[kind];
    steps.edit({ [kind]: text });
    store.set({ view: 'workbench', panel: kind === 'plan' ? 'experiment' : 'code' });
    if (old && old !== text) store.inform(`${file} has replaced your ${kind}.`, { offer: 'undo' });
  }

  async #pages(): Promise<ExportedPages> {
    return new (await import('./exported-pages.ts')).ExportedPages(this.#parts, this);
  }

  #step(action: () => Promise<void>): Promise<unknown> {
    const { store, queue, steps } = this.#parts;
    return queue.add(async () => {
      const { project, status, undoes, redoes, openings } = store.state;
      await steps.take('opening this', action, { quiet: true }).finally(() => this.#closeDialog());
      // A bundled scenario that nobody has run or touched is no loss, so Undo need not lead back to it.
      const untouched = !undoes && !redoes && status.horizon === 0 && openings !== store.state.openings;
      if (untouched && project.text === (await bundledText(project.file))) steps.forget();
    });
  }

  /** It stays until the numbers behind it are the new run's. */
  #closeDialog(): void {
    const { store, client } = this.#parts;
    const { dialog, status } = store.state;
    const stop = store.subscribe(() => {
      if (store.state.status === status) return;
      stop();
      if (store.state.dialog === dialog) store.set({ dialog: undefined });
    });
    client.refresh();
  }

  #replace(project: Project): void {
    this.#parts.steps.replace(project);
    this.#parts.store.set({ tool: 'inspect', placing: undefined, codeProblem: undefined, asking: undefined });
  }
}
