import { enablePatches, Immer } from 'immer';
import type { Problem } from '../input/errors.ts';
import type { Scenario } from '../model/scenario.ts';
import type { PageFile } from '../storage/page-file.ts';
import type { Project } from './project/project.ts';
import { type Phase, type Signal, transition } from './running/phases.ts';
import type { Curves, ResolverInfo, Status, Target } from './running/worker/protocol.ts';
import { Watchers } from './watchers.ts';

export interface Notice {
  readonly text: string;
  readonly bad: boolean;
  /** A button beside it: to undo what it tells of, or to show the code. */
  readonly offer?: 'undo' | 'code';
  /** It still holds after the user's next action. */
  readonly lasting?: boolean;
}

export interface State {
  readonly phase: Phase;
  readonly project: Project;
  /** What Undo would undo, and Redo redo. */
  readonly undoes?: string;
  readonly redoes?: string;
  readonly problems: readonly Problem[];
  /** The project's text, as last read without problems. Undefined while there is no run. */
  readonly scenario?: Scenario;
  readonly resolvers: readonly ResolverInfo[];
  /** What went wrong when some code was loaded or ran. */
  readonly codeProblem?: Problem & { readonly code: string };
  readonly status: Status;
  readonly curves?: Curves;
  /** What the plots show, so that the worker sends those spreads. */
  readonly plotted?: readonly string[];
  /** Ticks a second. */
  readonly rate: number;
  /** Ticks a step. */
  readonly stepSize: number;
  readonly tool: 'inspect' | 'place' | 'remove' | 'zones';
  /** The species that the place tool adds. */
  readonly placing?: string;
  readonly selected?: Target;
  readonly following: boolean;
  readonly hovered?: Target & { readonly x: number; readonly y: number };
  /** Goes up whenever another project is put in the page. */
  readonly openings: number;
  /** A student sees the tank, its sliders, plots and notes. The workbench adds the editors. */
  readonly view: 'student' | 'workbench';
  readonly panel: 'yaml' | 'form' | 'code' | 'experiment';
  readonly dialog?: 'gallery' | 'help' | 'open' | 'share' | 'export' | 'page';
  /** An exported page whose code waits for the user's consent. */
  readonly asking?: PageFile;
  /** A download that the site around this page may have stopped. */
  readonly download?: File;
  readonly notice?: Notice;
  readonly sound: boolean;
  readonly largePlots: boolean;
  /** The first fish are on the screen, so the rest of the page may load. */
  readonly drawn: boolean;
}

enablePatches();
// Freezing would walk every plotted point of every report.
export const immer = new Immer({ autoFreeze: false });

/** All that the page shows. */
export class Store {
  state: State = {
    phase: 'loading',
    project: { name: '', file: '', text: '', own: [] },
    problems: [],
    resolvers: [],
    status: { tick: 0, horizon: 0, tanks: [], plottables: [], pending: [], notes: [], outOfStep: false },
    rate: 60,
    stepSize: 1,
    tool: 'inspect',
    following: false,
    openings: 0,
    view: 'workbench',
    panel: 'yaml',
    sound: false,
    largePlots: false,
    drawn: false,
  };
  readonly #watchers = new Watchers();

  subscribe(listener: () => void): () => void {
    return this.#watchers.add(listener);
  }

  set(changes: Partial<State>): void {
    const before = this.state;
    this.state = immer.produce(before, (draft) => void Object.assign(draft, changes));
    if (this.state !== before) this.#watchers.tell();
  }

  /** Returns whether the signal meant anything. */
  signal(event: Signal): boolean {
    const phase = transition(this.state.phase, event);
    if (phase) this.set({ phase });
    return phase !== undefined;
  }

  inform(text: string, more: Partial<Notice> = {}): void {
    this.set({ notice: { text, bad: false, ...more } });
  }

  complain(text: string, more: Partial<Notice> = {}): void {
    this.set({ notice: { text, bad: true, ...more } });
  }
}

/** The dialog that is on the screen. A download or a question goes over any other. */
export const openDialog = ({ download, asking, dialog }: State): State['dialog'] | 'download' | 'consent' =>
  download ? 'download' : asking ? 'consent' : dialog;

export const speciesNames = ({ scenario }: State): string[] => [...(scenario?.species.keys() ?? [])];
