// The values of a scenario that can be ticked to vary, each with a range to start from.
import type { Field } from '../../../input/field.ts';
import type { Parameter, Scenario } from '../../../model/scenario.ts';
import { choiceField, scenarioField } from '../../../scenario/schema.ts';
import { speciesIn } from '../../../scenario/settled.ts';
import type { ResolverInfo } from '../../running/worker/protocol.ts';

export interface Range {
  readonly from: number;
  readonly to: number;
  readonly whole: boolean;
  readonly log?: boolean;
}

export interface Offer {
  readonly name: string;
  readonly path: string;
  readonly description?: string;
  /** Left out for a switch. */
  readonly range?: Range;
  /** Its value in the scenario. */
  readonly value: number | boolean;
}

export interface OfferGroup {
  readonly title: string;
  readonly offers: readonly Offer[];
}

/** A limit no higher than this is a natural end, as of a share or a percentage. */
const NATURAL_END = 360;

/** From half a value to twice it, and likewise for its gap below a natural end. `usual` gives a scale to a value of 0. */
function rangeAround(
  value: number,
  { min = -Infinity, max = Infinity, integer = false }: Partial<Field>,
  usual = 0,
): Range {
  const gap = max <= NATURAL_END && value < max ? max - value : undefined;
  let [from, to] = [value / 2, value * 2].sort((a, b) => a - b);
  if (value === 0) to = usual || (integer ? 20 : max === 1 ? 0.01 : 1);
  else if (gap !== undefined) [from, to] = [Math.max(from, max - 2 * gap), Math.min(to, max - gap / 2)];
  const tidy = (end: number): number =>
    Math.min(max, Math.max(min, integer ? Math.round(end) : Number(end.toPrecision(4))));
  return { from: tidy(from), to: tidy(to), whole: integer };
}

function parameterOffer(name: string, { value, min, max, step, description }: Parameter): Offer {
  const offer = { name, path: `parameters.${name}`, description, value };
  if (typeof value === 'boolean') return offer;
  const { from, to, whole } = rangeAround(value, { min, max, integer: Number.isInteger(step) });
  const isBounded = min !== undefined && max !== undefined;
  return {
    ...offer,
    range: isBounded ? { from: min, to: max, whole, log: min > 0 && max >= 100 * min } : { from, to, whole },
  };
}

/** A formula is not offered, since a number in its place would lose it. `peers` are the other species. */
function fieldOffers(prefix: string, field: Field | undefined, values: object, peers: readonly object[] = []): Offer[] {
  return [...(field?.fields ?? [])].flatMap(([name, own]): Offer[] => {
    const value: unknown = values[name as keyof object];
    if (own.type !== 'number' || typeof value !== 'number' || !Number.isFinite(value)) return [];
    const usual = Math.max(0, ...peers.map((peer) => Number(peer[name as keyof object])).filter(Number.isFinite));
    return [
      { name, path: `${prefix}.${name}`, description: own.description, value, range: rangeAround(value, own, usual) },
    ];
  });
}

export function offersOf(scenario: Scenario, resolvers: readonly ResolverInfo[]): OfferGroup[] {
  const { fields = new Map<string, Field>() } = scenarioField(scenario.world);
  const resolver = resolvers.find(({ name }) => name === scenario.resolver?.use);
  const running = speciesIn(scenario);
  const groups = [
    { title: 'Parameters', offers: [...(scenario.parameters ?? [])].map(([name, each]) => parameterOffer(name, each)) },
    {
      title: 'Resolver',
      offers: fieldOffers('resolver', resolver && choiceField(resolver), scenario.resolver ?? {}),
    },
    ...[...scenario.species].map(([title, written], index) => ({
      title,
      offers: fieldOffers(`species.${title}`, fields.get('species')?.item, { ...running[index], ...written }, running),
    })),
    ...[...fields].map(([name, field]) => ({
      title: name[0].toUpperCase() + name.slice(1),
      offers: fieldOffers(name, field, scenario[name as keyof object] ?? {}),
    })),
  ];
  return groups.filter(({ offers }) => offers.length > 0);
}
