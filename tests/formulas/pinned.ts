import { readFileSync } from 'node:fs';

/** A run that every JavaScript engine must end at the same hash. Stored links depend on its never changing. */
export const EVERY_FUNCTION = {
  text: readFileSync('tests/formulas/every-function.yaml', 'utf8'),
  ticks: 400,
  hash: '6699b68941a35eb9',
};
