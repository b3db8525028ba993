import { fieldOf } from '../../../input/field.ts';
import { fold } from '../../../input/names.ts';
import type { Formula } from '../../../model/formulas/formula.ts';
import type { SpeciesRule } from '../../../model/rule-fields.ts';
import { withRoom } from '../../../numerics/arrays.ts';
import type { Uses } from '../parts.ts';
import { type ConvertingParts, convert } from '../refitting.ts';
import { traits } from '../schema.ts';

type Parts = ConvertingParts & Uses<'clock' | 'formulas'>;

type Rule = SpeciesRule<Formula>;

const NOBODY = new Int32Array(0);

/** Each species' rules in turn, each for all its living members at once. */
export class SpeciesRules {
  readonly #parts: Parts;
  #ruled: { readonly species: number; readonly rules: readonly Rule[] }[] = [];
  /** The rows for which the present rule may still fire. */
  #chosen: Int32Array = new Int32Array(0);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  followSpecies(): void {
    const { species, formulas } = this.#parts;
    this.#ruled = species.all.flatMap(({ name, index, rules }) =>
      rules?.length
        ? [{ species: index, rules: formulas.within<Rule[]>(['species', name, 'rules'], rules, fieldOf(traits.rules)) }]
        : [],
    );
  }

  apply(): void {
    if (this.#ruled.length === 0) return;
    const { lives } = this.#parts;
    const { readers } = this.#parts.formulas;
    const members = this.#ruled.map(({ species }) => readers.members.of(species));
    this.#ruled.forEach(({ rules }, nth) => {
      // Everybody has aged by now, but for those that have changed species in this tick.
      let rows = lives.settledAmong(members[nth]);
      this.#chosen = withRoom(this.#chosen, rows.length);
      for (let index = 0; index < rules.length && rows.length > 0; index++) {
        const rule = rules[index];
        readers.lookAgain();
        const firing = this.#byChance(rule.chance, index, this.#where(rule.when, rows));
        if (firing.length === 0) continue;
        this.#act(rule, firing);
        if (index + 1 < rules.length && (rule.become ?? rule.die) !== undefined) rows = lives.settledAmong(rows);
      }
    });
    readers.lookAgain();
  }

  #where(when: Formula | undefined, rows: Int32Array): Int32Array {
    if (!when) return rows;
    if (when.shared) return when.value(rows[0]) === 0 ? NOBODY : rows;
    const chosen = this.#chosen;
    let total = 0;
    when.forRows(rows, (values, count, from) => {
      let listed = total;
      // It always writes and sometimes advances: a branch would be guessed wrong too often.
      for (let i = 0; i < count; i++) {
        chosen[listed] = rows[from + i];
        listed += +(values[i] !== 0);
      }
      total = listed;
    });
    return chosen.subarray(0, total);
  }

  #byChance(chance: Formula | undefined, rule: number, rows: Int32Array): Int32Array {
    if (!chance || rows.length === 0) return rows;
    const { clock, table } = this.#parts;
    const { id } = table.columns;
    const dice = clock.dice(`chance of rule ${rule}`);
    if (chance.shared) return dice.chooseAmong(id, rows, chance.value(rows[0]));
    // `rows` may be this same array, but no place is written before it has been read.
    const chosen = this.#chosen;
    let listed = 0;
    chance.forRows(rows, (values, count, from) => {
      for (let i = 0; i < count; i++) if (dice.roll(id[rows[from + i]]) < values[i]) chosen[listed++] = rows[from + i];
    });
    return chosen.subarray(0, listed);
  }

  #act({ set, feed, become, die }: Rule, rows: Int32Array): void {
    const { species, velocities, ledger } = this.#parts;
    const settings = [...(set ?? [])].map(([name, formula]) => [name, formula.values(rows)] as const);
    const meals = feed?.values(rows);
    for (const [name, values] of settings) {
      const variable = fold(name) === 'heading' ? undefined : species.variables.named(name);
      for (let i = 0; i < rows.length; i++) {
        if (variable) species.variables.set(variable, rows[i], values[i]);
        else velocities.turnTo(rows[i], values[i]);
      }
    }
    for (let i = 0; meals && i < rows.length; i++) ledger.feed(rows[i], meals[i]);
    const to = become === undefined ? species.at(rows[0]).index : species.named(become).index;
    if (to !== species.at(rows[0]).index) for (const row of rows) convert(this.#parts, row, to, false);
    if (die !== undefined) for (const row of rows) ledger.kill(row, die);
  }
}
