import { compact } from '../../../../input/compact-number.ts';
import { formatCount } from '../../../../input/limits.ts';
import type { FoodWeb } from '../../../running/worker/protocol.ts';

/** One arrow of a web. A species may itself be called plankton, outside water, so grazing has no prey. */
export interface Link {
  readonly prey?: string;
  readonly eater: string;
  /** Animals, or for grazing, food. */
  readonly amount: number;
}

export const linksOf = ({ meals, grazing }: FoodWeb): Link[] => [
  ...[...grazing].map(([eater, amount]) => ({ eater, amount })),
  ...meals.map(({ prey, eater, count }) => ({ prey, eater, amount: count })),
];

/** Those of meals, and those of grazing, which have other units. */
export function amountsOf(links: readonly Link[]): Record<'meals' | 'grazing', Float64Array> {
  const amounts = (some: readonly Link[]): Float64Array => Float64Array.from(some, ({ amount }) => amount);
  return { meals: amounts(links.filter(({ prey }) => prey)), grazing: amounts(links.filter(({ prey }) => !prey)) };
}

export const keyOf = ({ prey = '', eater }: Omit<Link, 'amount'>): string => `${prey}\n${eater}`;

export const inFull = ({ prey, amount }: Link): string => formatCount(Math.round(amount)) + (prey ? '' : ' food');

export function inBrief(link: Link): string {
  if (link.prey) return link.amount < 1e6 ? inFull(link) : compact.format(link.amount);
  return `${compact.format(link.amount)} food`;
}

export const inWords = (link: Link): string => `${link.eater} ate ${inFull(link)} ${link.prey ?? 'from plankton'}`;
