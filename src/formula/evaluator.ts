import { LOOPS, SHARED_LOOPS, type SharedLoop } from './operations.ts';
import { leavesOf, type Term } from './term.ts';

/** Rows taken through each operation at a time: few enough to stay in the processor's first cache. It decides no result. */
export const BATCH = 512;

/** Some cases of a formula. Case i is about row `first[i]`, and in a formula of two also row `second[i]`. */
export interface Cases {
  readonly count: number;
  readonly first: Int32Array;
  readonly second: Int32Array;
}

/** Writes the value of each of at most `BATCH` cases to `out`. */
export type Program = (cases: Cases, out: Float64Array) => void;

/** Is given `count` values, for the rows from place `from` on. The array holds only until it returns. */
export type BatchUser = (values: Float64Array, count: number, from: number) => void;

/** What the evaluator must be told of the leaves. */
export interface Leaves<Leaf> {
  programOf(leaf: Leaf): Program;
  /** It is slow, or can throw, so it is run only for the cases that take its branch of an `if`. */
  isCostly(leaf: Leaf): boolean;
}

/** The one case of a formula that is about nobody. */
const ONE_CASE: Cases = { count: 1, first: new Int32Array(1), second: new Int32Array(1) };

export function repeat(value: number, count: number, out: Float64Array): void {
  // `fill` takes longer to call than this does to run, for the few cases of a meeting.
  for (let i = 0; i < count; i++) out[i] = value;
}

/** Turns terms into programs, which take many cases through one operation before the next. No text is run as code. */
export class Evaluator<Leaf> {
  readonly #leaves: Leaves<Leaf>;
  /** Arrays for operands, not in use. Programs may run inside each other, so each takes its own and gives it back. */
  readonly #spare: Float64Array[] = [];

  constructor(leaves: Leaves<Leaf>) {
    this.#leaves = leaves;
  }

  compile(term: Term<Leaf>): Program {
    return this.#compile(term, false);
  }

  /** `insideShared`: the term is part of one that is worked out for one case, and then repeated for all. */
  #compile(term: Term<Leaf>, insideShared: boolean): Program {
    if (term.kind === 'number') return ({ count }, out) => repeat(term.value, count, out);
    if (term.shared && !insideShared) {
      const once = this.#compile(term, true);
      return ({ count }, out) => {
        once(ONE_CASE, out);
        repeat(out[0], count, out);
      };
    }
    if (term.kind === 'leaf') return this.#leaves.programOf(term.leaf);
    const sharedAt = term.shared ? -1 : term.operands.findIndex(({ shared }) => shared);
    const sharedLoop = SHARED_LOOPS[term.operation]?.[sharedAt];
    if (sharedLoop) return this.#withShared(sharedLoop, term.operands[sharedAt], term.operands[1 - sharedAt]);
    const programs = term.operands.map((operand) => this.#compile(operand, term.shared));
    const [first, second, third] = programs;
    const operands = programs.length;
    const isCostly = (branch: Term<Leaf>): boolean => leavesOf(branch).some((leaf) => this.#leaves.isCostly(leaf));
    if (term.operation === 'if' && term.operands.slice(1).some(isCostly)) return this.#branches(first, second, third);
    const loop = LOOPS[term.operation];
    return (cases, out) => {
      first(cases, out);
      const b = operands > 1 ? this.#run(second, cases) : out;
      const c = operands > 2 ? this.#run(third, cases) : out;
      loop(cases.count, out, b, c);
      if (operands > 2) this.#spare.push(c);
      if (operands > 1) this.#spare.push(b);
    };
  }

  /** `seconds` is for a formula of two. */
  forRows(program: Program, rows: Int32Array, use: BatchUser, seconds?: Int32Array): void {
    for (let from = 0; from < rows.length; from += BATCH) {
      const first = rows.length <= BATCH ? rows : rows.subarray(from, from + BATCH);
      const values = this.#run(program, {
        count: first.length,
        first,
        second: seconds?.subarray(from, from + BATCH) ?? first,
      });
      use(values, first.length, from);
      this.#spare.push(values);
    }
  }

  /** The value for each of some rows, in their order. */
  valuesOf(program: Program, rows: Int32Array, seconds?: Int32Array): Float64Array {
    const all = new Float64Array(rows.length);
    this.forRows(
      program,
      rows,
      (values, count, from) => {
        for (let i = 0; i < count; i++) all[from + i] = values[i];
      },
      seconds,
    );
    return all;
  }

  valueOf(program: Program, only: Cases = ONE_CASE): number {
    const values = this.#run(program, only);
    this.#spare.push(values);
    return values[0];
  }

  #run(program: Program, cases: Cases): Float64Array {
    const values = this.#spare.pop() ?? new Float64Array(BATCH);
    program(cases, values);
    return values;
  }

  #withShared(loop: SharedLoop, shared: Term<Leaf>, other: Term<Leaf>): Program {
    const once = this.#compile(shared, true);
    const each = this.compile(other);
    return (cases, out) => {
      once(ONE_CASE, out);
      const value = out[0];
      each(cases, out);
      loop(cases.count, out, value);
    };
  }

  /** An `if` that runs each branch only for the cases that take it. */
  #branches(test: Program, ...branches: [then: Program, otherwise: Program]): Program {
    return (cases, out) => {
      const tests = this.#run(test, cases);
      repeat(NaN, cases.count, out);
      branches.forEach((branch, nth) => {
        // A test that is not a number takes neither branch.
        const taking: number[] = [];
        for (let i = 0; i < cases.count; i++) if (nth === 0 ? tests[i] : tests[i] === 0) taking.push(i);
        if (taking.length === 0) return;
        const [first, second] = [cases.first, cases.second].map((rows) => new Int32Array(taking.map((i) => rows[i])));
        const values = this.#run(branch, { count: taking.length, first, second });
        for (let i = 0; i < taking.length; i++) out[taking[i]] = values[i];
        this.#spare.push(values);
      });
      this.#spare.push(tests);
    };
  }
}
