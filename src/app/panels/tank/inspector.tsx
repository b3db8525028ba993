import type { VNode } from 'preact';
import type { Inspection } from '../../running/worker/protocol.ts';
import { Button } from '../common/button.tsx';
import { Portrait } from '../common/portrait.tsx';
import { usePage, useStore } from '../context.ts';
import { Family } from './family.tsx';

const round = (value: number): number => Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1));

function fateOf({ present, death }: Inspection): string | undefined {
  if (present) return undefined;
  if (!death) return 'Not in the tank at this tick';
  const killer = death.otherId === undefined ? '' : ` by ${death.otherSpecies} ${death.otherId}`;
  return `Died at tick ${death.tick}: ${death.event}${killer}`;
}

export function Inspector(): VNode | null {
  const { store, transport } = usePage();
  const world = useStore((state) => state.scenario?.world);
  const selected = useStore((state) => state.selected);
  const following = useStore((state) => state.following);
  const { inspection, tanks } = useStore((state) => state.status);
  if (!selected || inspection?.record.id !== selected.id) return null;
  const { id, species, x, y, heading, speed, food, age, meals, generation } = inspection.record;
  const look = tanks[selected.side]?.scores.find((score) => score.look.name === species)?.look;
  const facts = {
    Place: `${round(x)}, ${round(y)}`,
    Heading: `${Math.round(heading)}°`,
    ...(!('speed' in inspection.facts) && { Speed: round(speed) }),
    ...(world === 'water' && { Food: round(food) }),
    Age: age,
    ...(world !== 'streets' && { Meals: meals }),
    ...(generation !== undefined && { Generation: generation }),
    ...inspection.facts,
    ...(inspection.death && !inspection.present && { State: 'dead' }),
  };
  return (
    <section class="inspector card" aria-label="Inspector">
      <header>
        {look && <Portrait {...look} />}
        <h2 aria-live="polite">
          {species} {id}
          {tanks.length > 1 && <span class="badge">{'AB'[selected.side]}</span>}
        </h2>
        <label title="Keep it in view when zoomed in">
          <input type="checkbox" checked={following} onChange={() => store.set({ following: !following })} /> Follow
        </label>
        <Button icon="close" label="Close" onClick={() => transport.select(undefined)} />
      </header>
      <p class="fate" aria-live="polite">
        {fateOf(inspection)}
      </p>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {inspection.kin && <Family kin={inspection.kin} side={selected.side} present={inspection.present} />}
    </section>
  );
}
