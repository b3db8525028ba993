import { InputError, type Problem } from '../input/errors.ts';
import { fold } from '../input/names.ts';
import { type Tree, treeOf } from '../input/tree.ts';
import type { AnyResolver } from '../model/resolver.ts';
import { choicesIn, usesResolver } from '../model/resolvers-chosen.ts';
import type { ResolverChoice, Scenario } from '../model/scenario.ts';
import { PSimulator } from '../model/simulator.ts';
import { scenarioFrom } from '../scenario/options.ts';
import { applyOverrides, choosesResolver, override } from '../scenario/overrides.ts';
import { parseText } from '../scenario/parse.ts';
import { Registry } from '../scenario/registry.ts';
import { settled, startingCount } from '../scenario/settled.ts';
import { toFullYaml } from '../scenario/write-full.ts';
import { underRules } from '../storage/old-rules.ts';
import { RULES } from '../storage/release.ts';
import { ambiguitiesIn } from './ambiguities.ts';
import type { WrittenAxis } from './axes.ts';
import {
  type Axis,
  type Design,
  type Layout,
  type Level,
  pointCount,
  pointOf,
  type RunResult,
  seedOf,
} from './design.ts';
import { type Pace, paceOf } from './forecast.ts';
import { expectNotStopped, type LateWatch, withoutLateWork } from './late-work.ts';
import { levelOf } from './levels.ts';
import { failure, measure } from './measure.ts';
import { checkAxes, type Plan, readDraftPlan } from './plan.ts';
import { pointsTableOf } from './plan-table.ts';
import { type Choices, choicesAt } from './points.ts';
import { pathsIn, stepsIn, withFullPath } from './scenario-paths.ts';
import { wholePaths } from './whole-paths.ts';

export interface Text {
  readonly file: string;
  readonly text: string;
}

/** What an experiment is made from. It is plain JSON, so it can go to a worker or a file. */
export interface Texts {
  readonly plan: Text;
  readonly scenario: Text;
  /** The table of points, if the plan names a file. */
  readonly table?: Text;
}

export interface Settings {
  /** The user's own resolvers. */
  readonly resolvers?: readonly AnyResolver[];
  /** Ends the message for a resolver that was not given. */
  readonly howToGiveOwn?: string;
  /** Used in place of the scenario's resolver, unless the plan chooses resolvers itself. */
  readonly swap?: ResolverChoice;
  /** The edition of the rules to run under, if not the present one. */
  readonly rules?: number;
  /** How to see a resolver of the user's act late. */
  readonly watch?: LateWatch;
  readonly maxAnimals?: number;
}

/** After this many different problems among the points, more would not help. */
const MOST_PROBLEMS = 20;

/** Of a design that samples, so many points are checked, beside the ends of its ranges. */
const SAMPLED_CHECKS = 100;
/** A plan with fewer ticks of animals than this is not timed. A tick costs about as much again as so many animals. */
const LEAST_TIMED_WORK = 500_000;
const TICK_IN_ANIMALS = 100;

function* firstPoints(layout: Layout, most: number): Generator<Choices> {
  for (let point = 0, end = Math.min(most, pointCount(layout)); point < end; point++) yield choicesAt(layout, point);
}

function refuseTwins({ path, levels }: WrittenAxis, labels: readonly Level[]): void {
  const seen = new Set<Level>();
  const twin = levels[labels.findIndex((label) => seen.has(label) || !seen.add(label))];
  twin?.source.refuse(
    twin.offset,
    `${path} has this value twice; remove one. In brackets, write a decimal as 1.5, not 1,5`,
  );
}

/** A plan together with its scenario. The command line and the page both run sweeps through this. */
export class Experiment {
  readonly #plan: Plan;
  readonly #rowNames?: readonly string[];
  readonly #base: Tree;
  readonly #registry: Registry;
  readonly #settings: Settings;
  #latest?: { point: number; scenario: Scenario };

  constructor({ plan, scenario, table }: Texts, settings: Settings = {}) {
    const { resolvers, swap } = settings;
    this.#settings = settings;
    const tree = parseText(scenario.text, scenario.file);
    const written = readDraftPlan(plan.text, plan.file, stepsIn(tree));
    const paths = pathsIn(tree);
    const varied = written.axes.map((axis) => withFullPath(axis, paths));
    const { axes: columns, rowNames } = pointsTableOf(written, paths, table);
    this.#plan = { ...written, axes: [...columns, ...varied] };
    this.#rowNames = rowNames;
    checkAxes(this.#plan);
    const swaps = swap && !this.#plan.axes.some(choosesResolver) ? [override('resolver', swap)] : [];
    this.#base = applyOverrides(tree, swaps);
    this.#registry = new Registry(resolvers, settings.howToGiveOwn);
  }

  /** Whether any point uses a resolver, perhaps inside another. Throws an `InputError` for a point that has problems. */
  uses(resolver: string): boolean {
    return this.#resolverChoices().some((choice) => usesResolver(choice, resolver));
  }

  /** The names of the resolvers that the points use. */
  resolversInForce(): string[] {
    return [...new Set(this.#resolverChoices().map(({ use }) => use))];
  }

  /** The scenario before anything is varied, with every default in force. Undefined if it is whole only at a point. */
  inFull(): string | undefined {
    try {
      return toFullYaml(underRules(scenarioFrom(this.#base, {}, this.#registry), this.#settings.rules ?? RULES));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Throws an `InputError` if a value could be read two ways. Not for a sweep that has begun with one reading. */
  refuseAmbiguity(): void {
    const problems = this.#plan.axes.filter(({ column }) => !column).flatMap(ambiguitiesIn);
    if (problems.length > 0) throw new InputError(problems);
  }

  /** Checks the points, and describes the whole. Throws an `InputError` with what it finds wrong. */
  design(every = 0): Design {
    const { axes, replicates, sampling, burnIn, tree } = this.#plan;
    const problems = new Map<string, Problem>();
    const species = new Set<string>();
    const measures = new Set<string>();
    const levels: Level[][] = axes.map(() => []);
    const check = (all: Iterable<Choices>): void => {
      for (const choices of all) {
        try {
          const scenario = this.#scenarioWith(choices);
          for (const name of scenario.species.keys()) species.add(name);
          for (const name of scenario.measures?.keys() ?? []) measures.add(name);
          for (const [nth, { span, path, levels: written }] of axes.entries())
            if (!span) levels[nth][choices[nth]] ??= levelOf(written[choices[nth]], path, scenario);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          // A slip in a path is met at each of its values.
          for (const problem of error.problems)
            if (!problems.has(problem.message)) problems.set(problem.message, problem);
          if (problems.size >= MOST_PROBLEMS) break;
        }
      }
      if (problems.size > 0) throw new InputError([...problems.values()]);
    };
    check(sampling ? this.#extremes() : firstPoints({ axes, seed: 0 }, Infinity));
    for (const [nth, axis] of axes.entries()) if (!axis.column) refuseTwins(axis, levels[nth]);

    const first = this.#scenarioWith(this.#lowest());
    const { ticks = first.ticks, seed = first.seed } = this.#plan;
    if (burnIn > 0 && burnIn >= ticks)
      tree.source.refuse(
        tree.locate(['burnIn']).offset,
        `a burnIn of ${burnIn} leaves nothing of ${ticks} ticks to measure; lower it, or raise ticks`,
      );
    const wholes = sampling && wholePaths(first, this.#registry.resolvers);
    const labelled = axes.map(({ path, span, column }, nth): Axis => {
      const whole = Boolean(wholes?.has(fold(path))) && [span?.from, span?.to].every(Number.isInteger);
      return { path, levels: levels[nth], ...(span && { span: { ...span, whole } }), ...(column && { column }) };
    });
    const layout = { axes: labelled, ...(sampling && { sampling }), seed };
    if (sampling) check(firstPoints(layout, SAMPLED_CHECKS));
    const outcomes = { species: [...species], ...(measures.size > 0 && { measures: [...measures] }) };
    const names = { name: first.name, ...(this.#rowNames && { rowNames: this.#rowNames }) };
    return { ...names, ...layout, ...outcomes, ticks, ...(burnIn > 0 && { burnIn }), replicates, every };
  }

  /** The scenario of one run, seed included. Throws an `InputError` if a sampled point's values do not go together. */
  scenarioOf(design: Design, run: number): Scenario {
    const point = pointOf(design, run);
    if (this.#latest?.point !== point) this.#latest = { point, scenario: this.#scenarioWith(choicesAt(design, point)) };
    return { ...this.#latest.scenario, seed: seedOf(design, run), ticks: design.ticks };
  }

  /** How fast the runs go here, of which one core is to do `share`. It takes a few seconds at most, and records nothing. */
  pace(design: Design, share: number): Pace | undefined {
    const stock = startingCount(settled(this.#scenarioWith(this.#lowest())));
    if (share * (design.ticks + 1) * (stock + TICK_IN_ANIMALS) < LEAST_TIMED_WORK) return undefined;
    const start = (run: number): PSimulator =>
      new PSimulator(this.scenarioOf(design, run), this.#registry, this.#settings.maxAnimals);
    return paceOf(design, start, share);
  }

  /** Never throws: a failure is a result too. It is not given until the run's late work has had its chance. */
  async run(design: Design, run: number): Promise<RunResult> {
    const { resolvers = [], watch, maxAnimals } = this.#settings;
    let result: RunResult | undefined;
    try {
      const scenario = this.scenarioOf(design, run);
      const simulator = new PSimulator(scenario, this.#registry, maxAnimals);
      if (!watch || !resolvers.some(({ name }) => usesResolver(choicesIn(scenario), name)))
        return measure(simulator, design, run);
      await withoutLateWork(simulator, watch, () => {
        result = measure(simulator, design, run);
      });
      expectNotStopped(simulator);
      return result as RunResult;
    } catch (error) {
      return result?.error === undefined ? failure(run, error, result?.ticks) : result;
    }
  }

  /** Each axis at its first level, or at the low end of its span. */
  #lowest(): Choices {
    return this.#plan.axes.map(({ span }) => span?.from ?? 0);
  }

  /** The lowest choices with one axis changed. The columns of a table change together. */
  #lowestBut(axis: number, choice: number): Choices {
    const { axes } = this.#plan;
    return this.#lowest().map((low, nth) => (nth === axis || (axes[nth].column && axes[axis].column) ? choice : low));
  }

  /** Each level and each end of a span by itself, and then all the high ends together. */
  *#extremes(): Generator<Choices> {
    const { axes } = this.#plan;
    yield this.#lowest();
    for (const [axis, { span, levels }] of axes.entries())
      for (const choice of span ? [span.to] : levels.keys()) yield this.#lowestBut(axis, choice);
    yield axes.map(({ span }) => span?.to ?? 0);
  }

  /** Each level that could name a resolver is tried once. */
  #resolverChoices(): ResolverChoice[] {
    const tries = this.#plan.axes.flatMap(({ path, levels }, axis) => {
      if (!/^resolver\b/i.test(path)) return [];
      const distinct = new Map(levels.map((level, choice) => [level.scalar ?? level, choice]));
      return [...distinct]
        .filter(([level]) => Number.isNaN(Number(level)))
        .map(([, choice]) => this.#lowestBut(axis, choice));
    });
    return [this.#lowest(), ...tries].flatMap((choices) => choicesIn(this.#scenarioWith(choices)));
  }

  #scenarioWith(choices: Choices): Scenario {
    const set = this.#plan.axes.map(({ path, span, levels, written }, axis) => ({
      path,
      value: span ? treeOf(choices[axis], written) : levels[choices[axis]],
    }));
    return underRules(scenarioFrom(this.#base, { set }, this.#registry), this.#settings.rules ?? RULES);
  }
}
