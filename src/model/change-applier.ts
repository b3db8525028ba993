import { InputError } from '../input/errors.ts';
import { fold, match, quote, suggest } from '../input/names.ts';
import type { Catalog } from './catalog.ts';
import { type Change, changedBy, revisionTo } from './change.ts';
import { hasGenes } from './kept.ts';
import type { ModelParts } from './parts.ts';
import type { AnyResolver } from './resolver.ts';
import { resettleSpecies, reviseSpecies } from './revision.ts';
import { canonical, controlsOf, habitatOf, type Scenario, underWay } from './scenario.ts';
import type { Schedule } from './schedule.ts';
import type { World } from './world.ts';
import type { Zone } from './zone-fields.ts';

type Parts = Omit<ModelParts, 'events'>;

type Values = Readonly<Record<string, unknown>>;

/** Some fields with others laid over them, however those are spelt. */
function overlay(under: Values, over: Values): Values {
  const replaced = Object.keys(over ?? {}).map(fold);
  return { ...Object.fromEntries(Object.entries(under).filter(([name]) => !replaced.includes(fold(name)))), ...over };
}

/** Checks and makes each change to a tank between ticks, starting with its first animals. */
export class ChangeApplier {
  /** The scenario in force. */
  scenario: Scenario;
  readonly #catalog: Catalog;
  readonly #parts: Parts;
  readonly #world: World;
  readonly #schedule: Schedule;

  constructor(scenario: Scenario, catalog: Catalog, parts: Parts, world: World, schedule: Schedule) {
    this.scenario = scenario;
    this.#catalog = catalog;
    this.#parts = parts;
    this.#world = world;
    this.#schedule = schedule;
  }

  populate(): void {
    const { species } = this.#parts;
    const { animals } = this.scenario;
    this.#parts.population.makeRoom(species.all.reduce((sum, { population }) => sum + population, animals.length));
    this.#world.start?.();
    for (const animal of animals) this.#world.place(species.named(animal.species).index, animal);
    for (const { index, population } of species.all) this.#world.stock(index, population);
    this.#schedule.actIfDue();
  }

  /** Returns the change with its defaults filled in. One that is refused changes nothing. */
  apply(change: Change): Change {
    const { table, species, population, parameters } = this.#parts;
    switch (change.type) {
      case 'revise':
        return this.#revise(change);
      case 'parameter': {
        const [name, { value: old }] = parameters.named(change.name);
        const given = this.#checked(changedBy(underWay(this.scenario), { ...change, name })).parameters?.get(
          name,
        )?.value;
        const made = { ...change, name, value: typeof old === 'boolean' ? Boolean(given) : Number(given) };
        this.#adopt(made);
        parameters.declare(this.scenario.parameters, name);
        resettleSpecies(this.#parts, this.#world);
        return made;
      }
      case 'press':
        return { type: 'press', button: this.#schedule.press(change.button) };
      case 'resolver': {
        const { resolver = change.resolver } = this.#checked({ resolver: change.resolver });
        if (resolver) this.#parts.resolver.swap(resolver);
        return this.#adopt({ type: 'resolver', resolver });
      }
      case 'place': {
        const [animal] = this.#checked({ animals: [change.animal] }).animals;
        population.makeRoom(1);
        this.#world.place(species.named(animal.species).index, animal);
        return { type: 'place', animal };
      }
      case 'stock': {
        if (!Number.isInteger(change.count) || change.count < 0) {
          throw new InputError(`cannot stock ${JSON.stringify(change.count)} animals; give a whole number`);
        }
        const { index, name } = species.named(change.species);
        population.makeRoom(change.count);
        this.#world.stock(index, change.count);
        return { ...change, species: name };
      }
      case 'remove': {
        const row = table.rowOf(change.id);
        if (row < 0) throw new InputError(`there is no animal ${JSON.stringify(change.id)} in the tank`);
        this.#world.remove(row, 'removed');
        return change;
      }
      case 'clear':
        for (let row = 0; row < table.count; row++) this.#world.remove(row, 'removed');
        return change;
      default:
        throw new InputError(`there is no such change as ${(change as Change).type}`);
    }
  }

  /** As `PSimulator.setResolver`. */
  setResolver(resolver: string | AnyResolver, options: Values): Change[] {
    const { use: inUse = '', ...kept } = this.scenario.resolver ?? {};
    if (typeof resolver === 'string') {
      const same = match(resolver, [inUse]) !== undefined;
      return [this.apply({ type: 'resolver', resolver: { use: resolver, ...overlay(same ? kept : {}, options) } })];
    }
    const withdraw = this.#catalog.add(resolver);
    // A new version of the one in use may have dropped an option.
    const declared = Object.entries(kept).filter(([name]) => resolver.name === inUse && resolver.options?.[name]);
    try {
      const choice = { use: resolver.name, ...overlay(Object.fromEntries(declared), options) };
      return [this.apply({ type: 'resolver', resolver: choice })];
    } catch (error) {
      withdraw();
      throw error;
    }
  }

  /** As `PSimulator.setSpecies`. */
  setSpecies(typed: string, traits: Values): Change[] {
    const { species, resolver } = this.scenario;
    const name = match(String(typed), [...species.keys()]);
    const merged = overlay(name === undefined ? {} : { ...species.get(name) }, traits);
    const after = new Map<string, unknown>(species).set(name ?? typed, merged) as Scenario['species'];
    const revision = this.apply({ type: 'revise', species: after, resolver });
    const added = this.#parts.species.all[species.size];
    if (!added?.population) return [revision];
    try {
      return [revision, this.apply({ type: 'stock', species: added.name, count: added.population })];
    } catch (error) {
      // Only the world knows whether they fit, and it can tell only once it has the species.
      this.apply({ type: 'revise', species, resolver });
      throw error;
    }
  }

  /** As `PSimulator.removeSpecies`. */
  removeSpecies(typed: string): Change[] {
    const { name } = this.#parts.species.named(typed);
    try {
      return [this.apply(revisionTo(this.#catalog.withoutSpecies(this.scenario, name)))];
    } catch (error) {
      if (!(error instanceof InputError) || this.scenario.species.size === 1) throw error;
      throw new InputError(
        `${quote(name)} cannot be removed while a formula, a rule or another's offspring needs it:\n${error.message}`,
      );
    }
  }

  /** As `PSimulator.setZone`; or, given no zone, as `removeZone`. */
  setZone(typed: string, zone?: Zone): Change[] {
    const { species, resolver } = this.scenario;
    const zones = new Map(this.scenario.zones);
    const name = match(String(typed), [...zones.keys()]) ?? typed;
    if (zone) zones.set(name, zone);
    else if (!zones.delete(name))
      throw new InputError(
        `there is no zone ${quote(typed)}; ${suggest(String(typed), [...zones.keys()], 'the tank has none')}`,
      );
    return [this.apply({ type: 'revise', species, resolver, habitat: { ...habitatOf(this.scenario), zones } })];
  }

  #revise(change: Change & { type: 'revise' }): Change {
    const { parameters, formulas, resolver: inUse } = this.#parts;
    const checked = this.#catalog.check(changedBy(underWay(this.scenario), change));
    const { species, resolver, schedule } = checked;
    this.#world.admit?.(checked);
    // The schedule's resolver outlasts an edit, unless that chooses another.
    const entry = resolver?.use === this.scenario.resolver?.use ? inUse.entry : undefined;
    const scheduled = entry === undefined ? undefined : schedule?.[entry]?.resolver;
    if (scheduled) inUse.swap(scheduled, entry);
    else if (resolver) inUse.swap(resolver);
    const hasControls = [checked, this.scenario].some((each) =>
      Object.values(controlsOf(each)).some((part) => part !== undefined),
    );
    const habitat = habitatOf(checked);
    const made = this.#adopt({
      type: 'revise',
      species,
      resolver,
      ...(change.controls && hasControls && { controls: controlsOf(checked) }),
      ...(canonical(habitat) !== canonical(habitatOf(this.scenario)) && { habitat }),
    });
    parameters.declare(checked.parameters);
    formulas.follow(this.scenario);
    reviseSpecies(this.#parts, this.#world);
    return made;
  }

  #adopt(change: Change): Change {
    this.scenario = changedBy(this.scenario, change);
    this.#parts.lives.keep(this.#catalog.usesFormulas(this.scenario), hasGenes(this.scenario));
    return change;
  }

  #checked(fields: Partial<Scenario>): Scenario {
    return this.#catalog.check({ ...underWay(this.scenario), ...fields });
  }
}
