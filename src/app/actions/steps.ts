import type { Patch } from 'immer';
import { formatCount } from '../../input/limits.ts';
import { History, type Step, type Way } from '../project/history.ts';
import type { OpenProject } from '../project/open-project.ts';
import type { Project } from '../project/project.ts';
import { horizonOf } from '../running/records.ts';
import type { RunClient } from '../running/run-client.ts';
import type { RunRecord } from '../running/worker/protocol.ts';
import { immer, type Store } from '../store.ts';
import type { Loader } from './loader.ts';

interface Manner {
  /** It joins the step before, if that has the same label and was a moment ago. */
  readonly bursts?: boolean;
  /** It says for itself what has been lost. */
  readonly quiet?: boolean;
  /** The run to go back to, where the worker no longer has it. */
  readonly run?: RunRecord;
}

/** The patches that undo some changes. None removes a field, since `OpenProject.edit` takes only those that are there. */
function patchesFor(before: Project, changes: Partial<Project>): Patch[] {
  const blank = Object.fromEntries(Object.keys(changes).map((field) => [field, undefined]));
  const state = { project: { ...blank, ...before } };
  return immer.produceWithPatches(state, ({ project }) => void Object.assign(project, changes))[2];
}

/** Makes what an action does to the project and to the run into one step of Undo. All of it runs inside the queue. */
export class Steps {
  #history = new History();
  readonly #store: Store;
  readonly #project: OpenProject;
  readonly #client: RunClient;
  readonly #loader: Loader;
  /** The way back from the step under way. */
  #patches: Patch[] = [];
  /** The text as the latest step left it. Typing runs ahead of this. */
  #text = '';

  constructor(store: Store, project: OpenProject, client: RunClient, loader: Loader) {
    this.#store = store;
    this.#project = project;
    this.#client = client;
    this.#loader = loader;
  }

  /** `label` completes "Undo …". An action that changes nothing leaves no step. */
  async take<T>(label: string, action: () => Promise<T> | T, { bursts, quiet, run }: Manner = {}): Promise<T> {
    const store = this.#store;
    const joins = bursts ? this.#history.joinable(label) : undefined;
    if (joins?.run) return this.#join(joins, action);
    const before = run ?? (await this.#client.remember());
    if (!store.state.notice?.lasting && !joins) store.set({ notice: undefined });
    this.#patches = [];
    try {
      return await action();
    } finally {
      const patches = this.#patches.splice(0);
      const { revision, cached } = before;
      const horizon = run ? 0 : await this.#client.call((host) => host.conclude({ revision, cached })).catch(() => 0);
      if (horizon !== undefined || patches.length > 0) {
        const step = { label, patches, run: horizon === undefined ? undefined : before };
        this.#history.add(step, store.state.project.text.length, joins);
      }
      this.#publish();
      if (!quiet && !store.state.notice && horizon !== undefined && horizon < horizonOf(before)) {
        const lost = `Ticks ${formatCount(horizon + 1)} to ${formatCount(horizonOf(before))}`;
        store.inform(`${lost} are gone, since a change in the past starts a new future.`, { offer: 'undo' });
      }
    }
  }

  /** The next action is a step of its own, however soon it comes. */
  endBurst(): void {
    this.#history.endBurst();
  }

  /** Changes the project, as part of the step under way. A new text takes in whatever has been typed since the last. */
  edit(changes: Partial<Project>): void {
    this.#patches.unshift(...patchesFor({ ...this.#project.now, text: this.#text }, changes));
    this.#text = changes.text ?? this.#text;
    this.#project.edit(changes);
  }

  /** Puts another project in the page, as part of the step under way. */
  replace(project: Project): void {
    // What was typed while it was on its way is a step of its own.
    const { text } = this.#project.now;
    const typed = patchesFor({ ...this.#project.now, text: this.#text }, { text });
    if (typed.length > 0 && this.#store.state.openings > 0)
      this.#history.add({ label: 'typing', patches: typed }, text.length);
    this.#patches.unshift({ op: 'replace', path: ['project'], value: this.#project.now });
    this.#text = project.text;
    this.#project.replace(project);
  }

  /** Undoes or redoes. What it leaves is kept as it then stands, so neither loses anything. */
  async travel(way: Way): Promise<void> {
    const store = this.#store;
    const step = this.#history.next(way);
    if (!step) return;
    const { label, patches, run } = step;
    const present = run && (await this.#client.remember());
    const { project: left, phase } = store.state;
    // Typing that has come in meanwhile was meant for the text as it stands.
    if (left.text !== this.#text) return;
    const { project } = immer.applyPatches({ project: left }, [...patches]);
    store.set({ notice: undefined });
    this.#patches = [];
    if (patches.some(({ path }) => path.length === 1)) this.replace(project);
    else this.edit(project);
    this.#history.took(way, { label, patches: this.#patches.splice(0), run: present });
    this.#publish();
    await this.#loader.restore(run ?? (project.own === left.own ? undefined : await this.#client.remember()));
    if (phase === 'running') await this.#loader.play();
    if (run && present?.tick !== run.tick && !store.state.notice)
      store.inform(`${way === 'back' ? 'Undid' : 'Redid'} ${label}. The run went to tick ${formatCount(run.tick)}.`);
  }

  forget(): void {
    this.#history = new History();
    this.#publish();
  }

  /** One more of a burst that has its way back already, so the worker need not be asked for one. */
  async #join<T>(step: Step, action: () => Promise<T> | T): Promise<T> {
    this.#patches = [];
    try {
      return await action();
    } finally {
      const patches = this.#patches.splice(0);
      this.#history.add({ label: step.label, patches }, this.#store.state.project.text.length, step);
      this.#publish();
    }
  }

  #publish(): void {
    this.#store.set({ undoes: this.#history.next('back')?.label, redoes: this.#history.next('forward')?.label });
  }
}
