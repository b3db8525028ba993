import type { NumberArray } from '../numerics/arrays.ts';
import { digest } from '../numerics/digest.ts';
import { DERIVED } from './animal-table.ts';
import type { DatedChange } from './change.ts';
import type { ModelParts } from './parts.ts';
import type { Scenario } from './scenario.ts';
import type { Tally } from './tallies.ts';
import type { World, WorldState } from './world.ts';

/** What the schedule has changed, and the scenario in force does not show. */
export interface Scheduled {
  readonly parameters: ReadonlyMap<string, number>;
  /** The place of the entry whose resolver is in use. */
  readonly resolver?: number;
}

/** All that changes as a tank runs. */
export interface State {
  readonly tick: number;
  readonly nextId: number;
  readonly columns: Readonly<Record<string, NumberArray>>;
  readonly world: WorldState;
  readonly tallies: readonly Tally[];
  /** Meals so far: the prey's species index, the eater's, and how many. */
  readonly eaten?: readonly (readonly [number, number, number])[];
  /** By species index. */
  readonly grazed?: readonly number[];
  readonly scheduled?: Scheduled;
  /** `tank.memory`, as text. */
  readonly memory: string;
}

/** Everything needed to go on from one moment, and to replay up to it. It is plain data. */
export interface Snapshot {
  readonly origin: Scenario;
  readonly history: readonly DatedChange[];
  readonly scenario: Scenario;
  readonly state: State;
}

/** The present state. It shares the simulator's arrays, so it holds only until the next change. */
export function stateOf({ clock, table, population, parameters, resolver }: ModelParts, world: World): State {
  const { nextId, tallies } = population;
  const memory = resolver.saveMemory();
  const scheduled = { parameters: new Map(parameters.scheduled), resolver: resolver.entry };
  return {
    tick: clock.tick,
    nextId,
    columns: table.contents(),
    world: world.save(),
    tallies,
    eaten: population.meals(),
    grazed: [...population.grazed],
    scheduled,
    memory,
  };
}

export function copyOf(state: State): State {
  const copy = <T extends WorldState>(values: T): T =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, typeof value === 'number' ? value : value.slice()]),
    ) as T;
  const { columns, world, tallies } = state;
  return { ...state, columns: copy(columns), world: copy(world), tallies: structuredClone(tallies) };
}

/** What the schedule has changed is not restored here, since the parts are made with it. */
export function restore({ clock, table, population, resolver }: ModelParts, world: World, state: State): void {
  population.checkRoom(state.columns.id.length);
  clock.tick = state.tick;
  population.nextId = state.nextId;
  population.tallies = structuredClone([...state.tallies]);
  for (const [prey, eater, count] of state.eaten ?? []) population.eaten[prey][eater] = count;
  population.grazed.set(state.grazed ?? []);
  resolver.restoreMemory(state.memory);
  table.load(state.columns);
  world.restore(state.world);
  world.afterSweep?.();
}

/** Links carry this, so what it takes in, and in what order, is part of what users have stored. */
export function hashOf({ tick, nextId, columns, world, memory }: State): string {
  const hashed = Object.entries(columns).flatMap(([name, values]) => (name.startsWith(DERIVED) ? [] : [values]));
  const parts = [tick, nextId, memory, ...hashed, ...Object.values(world)];
  return digest(parts.map((part) => (typeof part === 'number' ? String(part) : part)));
}
