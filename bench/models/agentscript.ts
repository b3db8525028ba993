// The same models coded by hand, tuned as in `entrants/agentscript.ts`. Only the sick look for neighbours, and the
// dead are reused for the newborn, since AgentScript takes time in proportion to the population to remove one.
import { PATCH, populate } from '../entrants/agentscript.ts';
import { CONTACTS, sideFor } from '../workloads.ts';
import { EPIDEMIC, FISHERY, FORAGERS, type Model, PACES } from './settings.ts';

const [HEALTHY, SICK, IMMUNE] = [0, 1, 2];

const normal = (): number => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());

/** A turtle's path in this tick. */
type Path = Record<'fromX' | 'fromY' | 'x' | 'y', number>;

/** Whether two came within `reach` at any moment of the tick, which is what Phish Tank calls touching. */
function met(a: Path, b: Path, reach: number): boolean {
  const x = b.fromX - a.fromX;
  const y = b.fromY - a.fromY;
  if (Math.abs(x) > 2 * reach || Math.abs(y) > 2 * reach) return false;
  const vx = b.x - a.x - x;
  const vy = b.y - a.y - y;
  const nearest = Math.max(0, Math.min(1, -(x * vx + y * vy) / (vx * vx + vy * vy) || 0));
  return (x + vx * nearest) ** 2 + (y + vy * nearest) ** 2 <= reach * reach;
}

/** `unit` is one of the tank's units, in patches. */
function tankOf(animals: number) {
  const across = Math.round(sideFor(animals) / PATCH);
  const unit = across / sideFor(animals);
  const { turtles, patches } = populate(across, animals, 'bounce');
  const living = [...turtles];
  const dead: typeof living = [];
  return {
    ...{ across, unit, patches, living },
    swim(turtle: (typeof living)[number], speed: number): void {
      if (Math.random() >= CONTACTS.attention) turtle.theta = 2 * Math.PI * Math.random();
      turtle.forward(speed * unit);
    },
    kill(index: number): void {
      dead.push(living[index]);
      living[index] = living.at(-1);
      living.pop();
    },
    bear(parent: (typeof living)[number]): typeof parent {
      const child = dead.pop() ?? turtles.createOne();
      child.setxy(parent.x, parent.y);
      child.theta = 2 * Math.PI * Math.random();
      living.push(child);
      return child;
    },
  };
}

export default {
  epidemic(animals) {
    const { across, unit, patches, living, swim } = tankOf(animals);
    const { contagion, illness, waning, firstCases } = EPIDEMIC;
    const reach = 2 * CONTACTS.radius * unit;
    const range = reach + 2 * CONTACTS.speed * unit;
    const cell = (at: number): number => Math.max(0, Math.min(across - 1, Math.round(at)));
    for (const [index, turtle] of living.entries()) {
      turtle.state = index < firstCases * animals ? SICK : HEALTHY;
      turtle.fellAt = 0;
      turtle.fromX = turtle.x;
      turtle.fromY = turtle.y;
    }
    let tick = 0;
    return () => {
      tick++;
      for (let i = 0; i < living.length; i++) {
        living[i].fromX = living[i].x;
        living[i].fromY = living[i].y;
        swim(living[i], CONTACTS.speed);
      }
      for (let i = 0; i < living.length; i++) {
        if (living[i].state !== SICK || living[i].fellAt === tick) continue;
        const { x, y } = living[i];
        for (let py = cell(y - range), bottom = cell(y + range); py <= bottom; py++) {
          for (let px = cell(x - range), right = cell(x + range); px <= right; px++) {
            for (const other of patches.patchXY(px, py).turtlesHere) {
              const touches = other.state === HEALTHY && met(living[i], other, reach);
              if (!touches || Math.random() >= contagion) continue;
              other.state = SICK;
              other.fellAt = tick;
            }
          }
        }
      }
      let sick = 0;
      for (const turtle of living) {
        if (turtle.state === SICK && tick - turtle.fellAt >= illness) turtle.state = IMMUNE;
        else if (turtle.state === IMMUNE && Math.random() < waning) turtle.state = HEALTHY;
        if (turtle.state === SICK) sick++;
      }
      return [animals, sick / animals];
    };
  },

  foragers(animals) {
    const { patches, living, swim, kill, bear } = tankOf(animals);
    const { capacity, regrowth, foodCap, sweep, resting, drag, mutation, birthChance, deathChance } = FORAGERS;
    const endow = (turtle: (typeof living)[number], pace: number, food: number): void => {
      turtle.pace = Math.max(PACES.min, Math.min(pace, PACES.max));
      turtle.food = food;
    };
    const [slowest, fastest] = PACES.first;
    for (const turtle of living) endow(turtle, slowest + (fastest - slowest) * Math.random(), foodCap);
    for (const patch of patches) patch.stock = capacity;
    return () => {
      let paces = 0;
      for (let i = living.length - 1; i >= 0; i--) {
        const turtle = living[i];
        const { pace } = turtle;
        swim(turtle, pace);
        const { patch } = turtle;
        const bite = Math.min(sweep * pace * patch.stock, foodCap - turtle.food);
        patch.stock -= bite;
        turtle.food += bite - resting - drag * pace * pace;
        paces += pace;
        if (turtle.food <= 0 || Math.random() < deathChance) kill(i);
        else if (turtle.food >= 0.7 * foodCap && Math.random() < birthChance) {
          turtle.food /= 2;
          endow(bear(turtle), pace + mutation * normal(), turtle.food);
        }
      }
      for (let i = 0; i < patches.length; i++) patches[i].stock = Math.min(patches[i].stock + regrowth, capacity);
      return [living.length, paces / living.length];
    };
  },

  fishery(animals) {
    const { living, swim, kill, bear } = tankOf(animals);
    const { growth, effort, room } = FISHERY;
    let [landed, ticks] = [0, 0];
    return () => {
      const birthChance = growth * (1 - living.length / (room * animals));
      for (let i = living.length - 1; i >= 0; i--) {
        swim(living[i], CONTACTS.speed);
        if (Math.random() < effort) {
          kill(i);
          landed++;
        } else if (Math.random() < birthChance) bear(living[i]);
      }
      return [living.length, landed / ++ticks / animals];
    };
  },
} satisfies Record<string, Model>;
