import type { Environment } from '../environment.ts';
import type { Store } from '../store.ts';
import { Drafts } from './drafts.ts';
import { type Project, sameWork } from './project.ts';
import { PageStorage } from './storage.ts';

const UNSTORED =
  "This browser's storage is blocked or full, so your changes will not survive a reload. Use Export to keep them.";

/** The project in this tab. Every change to it is stored at once, and never over another tab's. */
export class OpenProject {
  readonly drafts: Drafts;
  readonly #store: Store;
  readonly #storage: PageStorage;
  readonly #environment: Environment;
  #upgraded?: string;

  constructor(store: Store, environment: Environment) {
    this.#store = store;
    this.#environment = environment;
    this.#storage = new PageStorage(environment);
    this.drafts = new Drafts(this.#storage);
  }

  get holdsVersion1(): boolean {
    return this.#storage.readAll('', 1).length > 0 || this.#storage.read('current', 'tab', 1) !== undefined;
  }

  /** Takes over what version 1 stored. */
  async upgrade(): Promise<void> {
    this.#upgraded = (await import('./version-1.ts')).upgradeFromVersion1(this.#storage, this.drafts);
  }

  get now(): Project {
    return this.#store.state.project;
  }

  /** What this tab had open; or, in a new tab, the draft that was open last. */
  last(): Project | undefined {
    const own =
      this.#storage.read<Project | string>('current', 'tab') ?? this.#upgraded ?? this.#storage.read<string>('current');
    return typeof own === 'string' ? this.drafts.get(own) : own;
  }

  /** Changes it, which makes it a draft. */
  edit(changes: Partial<Project>): void {
    const after = { ...this.now, ...changes };
    if (sameWork(after, this.now) && after.name === this.now.name) return;
    const { allStored } = this.drafts;
    this.#environment.clearFragment();
    this.#show(this.drafts.put(this.drafts.hasMovedOn(this.now) ? { ...after, id: undefined } : after));
    if (allStored && !this.drafts.allStored) this.#store.complain(UNSTORED, { lasting: true });
  }

  /** Puts another project in its place. */
  replace(project: Project): void {
    this.#show(project);
    this.#store.set({ openings: this.#store.state.openings + 1 });
    this.guard();
  }

  /** If it is the open project's, that stays open. */
  deleteDraft(id: string): void {
    this.drafts.delete(id);
    if (id === this.now.id) this.#show({ ...this.now, id: undefined });
  }

  /** To be called when another tab has written. If it wrote to this draft, this tab takes a copy of its own. */
  guard(): void {
    const { now, drafts } = this;
    const stored = drafts.get(now.id);
    if (!stored) return;
    if (sameWork(stored, now)) {
      if (stored.name !== now.name) this.#show(stored);
      return;
    }
    this.#show(drafts.put({ ...now, id: undefined }));
    this.#store.inform(
      `Another tab changed this draft. This tab now has its own copy, ${this.now.name}, and both are in the gallery.`,
    );
  }

  #show(project: Project): void {
    this.#store.set({ project });
    this.#storage.write('current', project.id);
    // A text too long to store twice is found by its id.
    if (!this.#storage.write('current', project, 'tab')) this.#storage.write('current', project.id, 'tab');
  }
}
