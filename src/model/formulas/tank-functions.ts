// The functions that look at the tank.
import type { Arguments } from '../../formula/scope.ts';
import type { Subject } from '../../input/field.ts';
import { fold } from '../../input/names.ts';
import type { Expression, Party, Reference, SummaryName } from './references.ts';

/** The values of a call, from left to right. */
export interface Call extends Pick<Arguments<Reference>, 'more'> {
  /** What `near` or `inside` is about. */
  readonly subject: Subject;
  readonly party: Party;
  word(): string;
  species(): string;
  zone(): string;
  /** A formula about the members of a species; or, given none, about the same as the one around it. */
  formula(species?: string): Expression;
}

export interface TankFunction {
  readonly usage: string;
  readonly description: string;
  /** What may ask it. Left out: it has one value for the whole tank. */
  readonly askedBy?: readonly Subject[];
  read(call: Call): Reference;
}

/** A function's name without the differences that people do not mean. */
export const functionKey = (typed: string): string => fold(typed).replace('polariz', 'polaris');

const where = (call: Call, species: string): Expression | undefined =>
  call.more() ? call.formula(species) : undefined;

function summary(name: SummaryName, description: string): TankFunction {
  return {
    usage: `${name}(Species, value, where?)`,
    description,
    read(call) {
      const species = call.species();
      return { kind: 'summary', name, species, value: call.formula(species), where: where(call, species) };
    },
  };
}

export const TANK_FUNCTIONS: Readonly<Record<string, TankFunction>> = {
  count: {
    usage: 'count(Species, where?)',
    description: 'How many of a species there are.',
    read(call) {
      const species = call.species();
      return { kind: 'summary', name: 'count', species, where: where(call, species) };
    },
  },
  sum: summary('sum', 'The total of a value over a species.'),
  mean: summary('mean', 'The mean of a value over a species.'),
  sd: summary('sd', 'The standard deviation of a value over a species, as a whole population.'),
  lowest: summary('lowest', 'The least value in a species.'),
  highest: summary('highest', 'The greatest value in a species.'),
  polarisation: {
    usage: 'polarisation(Species)',
    description: '1 if all of a species head the same way, and near 0 if they head every way.',
    read: (call) => ({ kind: 'summary', name: 'polarisation', species: call.species() }),
  },
  births: {
    usage: 'births(Species)',
    description: 'How many have been born so far.',
    read: (call) => ({ kind: 'births', species: call.species() }),
  },
  deaths: {
    usage: 'deaths(Species, cause?)',
    description: 'How many have died so far, of any cause or of one.',
    read: (call) => ({ kind: 'deaths', species: call.species(), cause: call.more() ? call.word() : undefined }),
  },
  eaten: {
    usage: 'eaten(Prey, Eater)',
    description: 'How many of one species another has eaten so far.',
    read: (call) => ({ kind: 'eaten', species: call.species(), eater: call.species() }),
  },
  totalPlankton: {
    usage: 'totalPlankton()',
    description: 'The stock of all the patches together.',
    read: () => ({ kind: 'tank', name: 'totalPlankton' }),
  },
  inside: {
    usage: 'inside(Zone)',
    description: '1 if its centre is in a zone, or else 0.',
    askedBy: ['animal', 'patch', 'place'],
    read: (call) => ({ kind: 'inside', zone: call.zone(), of: call.subject, party: call.party }),
  },
  near: {
    usage: 'near(Species, range, where?)',
    description: 'How many others of a species have their centres within a range of its own.',
    askedBy: ['animal'],
    read(call) {
      const species = call.species();
      return { kind: 'near', party: call.party, species, range: call.formula(), where: where(call, species) };
    },
  },
};
