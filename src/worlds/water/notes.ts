// Values that are valid, but that cannot do what whoever typed them must have meant.
import { choicesIn, resolversIn } from '../../model/resolvers-chosen.ts';
import type { Fault } from '../../model/world.ts';
import { chases, grazes } from './diets.ts';
import { geneNotes } from './gene-notes.ts';
import { type GivenTraits, traits, type WaterScenario } from './schema.ts';
import { speciesOf, steersBySight, type WaterSpecies } from './species.ts';

interface Context {
  readonly all: readonly WaterSpecies[];
  /** The names of the resolvers in use. */
  readonly used: readonly string[];
  readonly hasPlankton: boolean;
}

/** Why a trait has no effect on a species, or false if it has one. */
type Idle = (kind: WaterSpecies, context: Context) => string | false;

const withoutStore: Idle = ({ foodCap }) => foodCap === Infinity && 'without a foodCap';
const withoutBirths: Idle = ({ birthChance }) => birthChance === 0 && 'without a birthChance';
const onBallistic: Idle = ({ mover }) => mover === 'ballistic' && 'on a ballistic body';
const withoutHunt: Idle = ({ hunt }) => hunt === 0 && 'without hunt';
const blind: Idle = ({ sight }) => sight === 0 && 'with a sight of 0';
const blindAllRound: Idle = ({ blindAngle }) => blindAngle === 360 && 'with a blindAngle of 360';
const unturning: Idle = ({ turnLimit }) => turnLimit === 0 && 'with a turnLimit of 0';
const STEERING = [onBallistic, blind, blindAllRound, unturning];
const BY_SIGHT = 'hunt, flee, seek, cohere, align or separate';

const IDLE: Partial<Record<keyof GivenTraits, readonly Idle[]>> = {
  attentionSpan: [onBallistic],
  metabolism: [({ foodCap }) => foodCap === Infinity && 'on who lives without a foodCap'],
  bite: [(kind) => !grazes(kind) && 'unless it eats plankton'],
  handlingTime: [
    ({ hunt }, { used }) =>
      hunt === 0 && !used.includes('forage') && `under ${used[0]}; forage is the resolver that waits for it`,
  ],
  mixedStart: [
    ({ foodCap, lifeSpan }) => Math.min(foodCap, lifeSpan) === Infinity && 'without a foodCap or a lifeSpan',
  ],
  breedAbove: [withoutBirths, withoutStore],
  birthShare: [withoutBirths],
  sight: [onBallistic, (kind) => kind.sight > 0 && !steersBySight(kind) && `without ${BY_SIGHT}`],
  hunt: [...STEERING, (kind, { all }) => !all.some((other) => chases(kind, other)) && 'with no other species to chase'],
  huntBelow: [withoutHunt, withoutStore],
  flee: [
    ...STEERING,
    (kind, { all }) => !all.some((other) => chases(other, kind)) && 'with no other species to chase it',
  ],
  cohere: STEERING,
  align: STEERING,
  separate: STEERING,
  spacing: [(kind) => kind.separate === 0 && 'without separate'],
  seek: [...STEERING, (_, { hasPlankton }) => !hasPlankton && 'in a tank without plankton'],
  urge: [onBallistic, unturning],
  turnLimit: [
    onBallistic,
    ({ turnLimit }) => turnLimit > 180 && 'above 180, which is a turn right round',
    (kind) => !steersBySight(kind) && !kind.urge && `without urge, ${BY_SIGHT}`,
  ],
  blindAngle: [onBallistic, (kind) => !steersBySight(kind) && `without ${BY_SIGHT}`, blind],
  wobble: [onBallistic, ({ attentionSpan }) => attentionSpan === 0 && 'with an attentionSpan of 0'],
  restitution: [({ mover }) => mover === 'swim' && 'on a swimmer; it is for mover: ballistic'],
};

function idleTraits({ species }: WaterScenario, context: Context): Fault[] {
  const entries = Object.entries(IDLE) as [keyof typeof traits, readonly Idle[]][];
  const defaults = entries.map(([trait]) => traits[trait].parse(undefined));
  return context.all.flatMap((kind) =>
    entries.flatMap(([trait, reasons], nth) => {
      const given = species.get(kind.name)?.[trait];
      // A 0 turns a thing off on purpose.
      const why = given !== defaults[nth] && given !== 0 && reasons.map((idle) => idle(kind, context)).find(Boolean);
      return why
        ? [{ path: ['species', kind.name, trait], message: `${kind.name}'s ${trait} has no effect ${why}` }]
        : [];
    }),
  );
}

function idleSettings({ tank, plankton, resolver }: WaterScenario, { all, used }: Context): Fault[] {
  const notes: Fault[] = [];
  const note = (message: string, ...path: Fault['path']): number => notes.push({ path, message });
  if (plankton && !all.some(grazes))
    note('nobody eats the plankton; add it to a diet, as "eats: [plankton]"', 'plankton');
  if (tank.gravity > 0 && all.every(({ mover }) => mover === 'swim')) {
    note('gravity has no effect on swimmers; it pulls only a species with mover: ballistic', 'tank', 'gravity');
  }
  for (const { name, drift } of tank.current ? [] : all) {
    if (drift !== 1 && drift !== 0)
      note(`${name}'s drift has no effect without a tank.current`, 'species', name, 'drift');
  }
  if (!used.includes('game')) return notes;
  const paid = resolver?.payoffs as ReadonlyMap<string, unknown> | undefined;
  const players = all.filter(({ name }) => paid?.has(name) ?? true);
  if (players.length === 0) note('game has no payoffs, so meetings change nothing', 'resolver');
  else if (players.every(({ foodCap }) => foodCap === Infinity)) {
    note(
      'the payoffs have no effect, since food changes nothing for a species without a foodCap',
      'resolver',
      'payoffs',
    );
  }
  return notes;
}

function shareForPercent({ species }: WaterScenario): Fault[] {
  return [...species].flatMap(([name, { attentionSpan: span, varying }]) => {
    if (span === 0 || span > 1 || varying?.includes('attentionSpan')) return [];
    const meant = Number((100 * span).toPrecision(12));
    const message = `${name}'s attentionSpan is in per cent, so at ${span} it turns in nearly every tick; did you mean ${meant}?`;
    return [{ path: ['species', name, 'attentionSpan'], message }];
  });
}

const mayReadTraits = ({ rules, varying = [], urge }: WaterSpecies): boolean =>
  rules !== undefined || varying.length > 0 || [urge?.x, urge?.y].some((part) => typeof part === 'string');

export function notes(scenario: WaterScenario, onlyBuiltIns: boolean): Fault[] {
  const all = speciesOf(scenario.species);
  const hasPlankton = scenario.plankton !== undefined || all.some(grazes);
  const context = { all, used: resolversIn(choicesIn(scenario)), hasPlankton };
  // A resolver of the user's own may read anything, and so may a rule or a trait's formula.
  const isPlain = !context.used.includes('rules') && !all.some(mayReadTraits);
  const idle = onlyBuiltIns && isPlain ? [...idleTraits(scenario, context), ...idleSettings(scenario, context)] : [];
  return [...shareForPercent(scenario), ...geneNotes(scenario), ...idle];
}
