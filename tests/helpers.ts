import { createSimulator, InputError } from 'phish-tank';

/** A fish that neither moves nor turns. */
export const still = { speed: 0, attentionSpan: 100 };
export const straight = { attentionSpan: 100 };

export const at = (species, x, y, heading = 0, more = {}) => ({ species, x, y, heading, ...more });

export function eventsOf(simulator, detail = {}) {
  const events = [];
  simulator.listen((event) => events.push(event), detail);
  return events;
}

/** A simulator whose resolver only writes down each tick's contacts. */
export function spyOn(scenario, needs = 'all') {
  const seen = { contacts: [] };
  const resolve = (contacts) => {
    seen.contacts = Array.from(contacts, ({ a, b, ...rest }) => ({ a: a.id, b: b.id, ...rest }));
  };
  const simulator = createSimulator(scenario, { resolver: { name: 'spy', needs, resolve } });
  const tick = () => {
    simulator.tick();
    return seen.contacts;
  };
  return { simulator, tick };
}

/** Runs one tick in which `act` is the resolver, and is given the animals too. */
export function actOn(scenario, act) {
  const simulator = createSimulator(scenario, {
    resolver: { name: 'actor', resolve: (contacts, tank) => act(tank, simulator.animals, contacts) },
  });
  simulator.tick();
  return simulator;
}

/** The problems that something is refused with, as `line:column: message`. */
export function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map(({ line, column, message }) => `${line}:${column}: ${message}`).join('\n');
  }
  throw new Error('it was accepted');
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The share of seeds for which `holds` is true. */
export const shareOf = (seeds, holds) => sum(Array.from({ length: seeds }, (_, seed) => Number(holds(seed)))) / seeds;

export function hashAfter(ticks, ...start) {
  const simulator = createSimulator(...start);
  simulator.run(ticks);
  return simulator.hash();
}
