import { stringify } from 'csv-stringify/browser/esm/sync';

/** Text as one CSV cell, which no spreadsheet takes for a formula. Numbers need no such care. */
export function cell(text: string): string {
  return stringify([[text]], { escape_formulas: true, eof: false });
}

export function csvLine(values: readonly (string | number | undefined)[]): string {
  return `${values.map((value) => (typeof value === 'string' ? cell(value) : value)).join(',')}\n`;
}
