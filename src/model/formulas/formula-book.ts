import { parse } from '../../formula/parse.ts';
import { constant } from '../../formula/term.ts';
import type { Scenario } from '../scenario.ts';
import type { WorldKind } from '../world.ts';
import { type Definitions, definitionsIn } from './definitions.ts';
import { NameScope } from './name-scope.ts';
import type { Expression } from './references.ts';
import { contextOf, type Site } from './site.ts';
import { Vocabulary } from './vocabulary.ts';

/** Reads the formulas of one scenario. It does no work until it is asked, so a scenario without any pays nothing. */
export class FormulaBook {
  readonly scenario: Scenario;
  readonly world: WorldKind;
  #vocabulary?: Vocabulary;
  #definitions?: Definitions;

  constructor(scenario: Scenario, world: WorldKind) {
    this.scenario = scenario;
    this.world = world;
  }

  get vocabulary(): Vocabulary {
    this.#vocabulary ??= new Vocabulary(this.scenario, this.world);
    return this.#vocabulary;
  }

  /** Every formula must be sound before this is read. */
  get definitions(): Definitions {
    this.#definitions ??= definitionsIn(this.scenario, this.world, (site) => this.read(site));
    return this.#definitions;
  }

  /** Throws a `FormulaError` if the formula is not sound. */
  read(site: Site): Expression {
    if (typeof site.value !== 'string') return constant(Number(site.value));
    return parse(site.value, new NameScope(this.vocabulary, contextOf(site, this.scenario)));
  }
}
