// One small loop for each operation, so that the engine compiles each for itself. True is 1 and false is 0.
// What is not a number stays so through a comparison, so that a slip is never taken for false.
import { exp, ln, normalOf, power, takeSines } from '../numerics/portable.ts';
import type { Operation } from './term.ts';

/** Works on the first `n` items, and leaves the results in `a`. */
export type Loop = (n: number, a: Float64Array, b: Float64Array, c: Float64Array) => void;

/** 1 or 0; or NaN, if either of the values compared is. */
const verdict = (holds: boolean, a: number, b: number): number => (Number.isNaN(a) || Number.isNaN(b) ? NaN : +holds);

/** Picking one of two from here needs no branch, which would often be guessed wrong. */
const EITHER = new Float64Array(2);

export const LOOPS: Readonly<Record<Operation, Loop>> = {
  '+'(n, a, b) {
    for (let i = 0; i < n; i++) a[i] += b[i];
  },
  '-'(n, a, b) {
    for (let i = 0; i < n; i++) a[i] -= b[i];
  },
  '*'(n, a, b) {
    for (let i = 0; i < n; i++) a[i] *= b[i];
  },
  '/'(n, a, b) {
    for (let i = 0; i < n; i++) a[i] /= b[i];
  },
  '^'(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = power(a[i], b[i]);
  },
  '<'(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = verdict(a[i] < b[i], a[i], b[i]);
  },
  '<='(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = verdict(a[i] <= b[i], a[i], b[i]);
  },
  '>'(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = verdict(a[i] > b[i], a[i], b[i]);
  },
  '>='(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = verdict(a[i] >= b[i], a[i], b[i]);
  },
  '='(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = verdict(a[i] === b[i], a[i], b[i]);
  },
  '!='(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = verdict(a[i] !== b[i], a[i], b[i]);
  },
  // Where one side settles `and` or `or`, the other cannot fail.
  and(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = a[i] === 0 || b[i] === 0 ? 0 : verdict(true, a[i], b[i]);
  },
  or(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = a[i] || b[i] ? 1 : verdict(false, a[i], b[i]);
  },
  not(n, a) {
    for (let i = 0; i < n; i++) a[i] = verdict(a[i] === 0, a[i], 0);
  },
  if(n, a, b, c) {
    for (let i = 0; i < n; i++) {
      EITHER[0] = b[i];
      EITHER[1] = c[i];
      if (!Number.isNaN(a[i])) a[i] = EITHER[+(a[i] === 0)];
    }
  },
  min(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = Math.min(a[i], b[i]);
  },
  max(n, a, b) {
    for (let i = 0; i < n; i++) a[i] = Math.max(a[i], b[i]);
  },
  mod(n, a, b) {
    for (let i = 0; i < n; i++) {
      const rest = a[i] % b[i];
      a[i] = rest !== 0 && rest < 0 !== b[i] < 0 ? rest + b[i] : rest;
    }
  },
  negate(n, a) {
    for (let i = 0; i < n; i++) a[i] = -a[i];
  },
  abs(n, a) {
    for (let i = 0; i < n; i++) a[i] = Math.abs(a[i]);
  },
  floor(n, a) {
    for (let i = 0; i < n; i++) a[i] = Math.floor(a[i]);
  },
  round(n, a) {
    for (let i = 0; i < n; i++) a[i] = a[i] < 0 ? -Math.round(-a[i]) : Math.round(a[i]);
  },
  sqrt(n, a) {
    for (let i = 0; i < n; i++) a[i] = Math.sqrt(a[i]);
  },
  exp(n, a) {
    for (let i = 0; i < n; i++) a[i] = exp(a[i]);
  },
  ln(n, a) {
    for (let i = 0; i < n; i++) a[i] = ln(a[i]);
  },
  sin(n, a) {
    takeSines(n, a, 0);
  },
  cos(n, a) {
    takeSines(n, a, 1);
  },
  normalOf(n, a) {
    for (let i = 0; i < n; i++) a[i] = normalOf(a[i]);
  },
  // The share c of the way from a to b.
  between(n, a, b, c) {
    for (let i = 0; i < n; i++) a[i] += (b[i] - a[i]) * c[i];
  },
};

/** Works on the first `n` items with one number for all, and leaves the results in `a`. */
export type SharedLoop = (n: number, a: Float64Array, shared: number) => void;

const plus: SharedLoop = (n, a, shared) => {
  for (let i = 0; i < n; i++) a[i] += shared;
};

const times: SharedLoop = (n, a, shared) => {
  for (let i = 0; i < n; i++) a[i] *= shared;
};

/** The commonest operations again, for a first operand that is the same in all cases, and for such a second. */
export const SHARED_LOOPS: Readonly<Partial<Record<Operation, readonly [SharedLoop, SharedLoop]>>> = {
  '+': [plus, plus],
  '*': [times, times],
  '-': [
    (n, a, shared) => {
      for (let i = 0; i < n; i++) a[i] = shared - a[i];
    },
    (n, a, shared) => plus(n, a, -shared),
  ],
  '/': [
    (n, a, shared) => {
      for (let i = 0; i < n; i++) a[i] = shared / a[i];
    },
    (n, a, shared) => {
      for (let i = 0; i < n; i++) a[i] /= shared;
    },
  ],
};
