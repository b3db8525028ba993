import type { VNode } from 'preact';
import { speciesNames } from '../../store.ts';
import { Button } from '../common/button.tsx';
import { usePage, useStore } from '../context.ts';
import { mayHaveZones, speciesToPlace } from './pane.ts';

const TOOLS = { inspect: 'Inspect', remove: 'Remove', place: 'Place', zones: 'Zones' } as const;

function SpeciesToPlace(): VNode {
  const { store } = usePage();
  const value = useStore(speciesToPlace);
  useStore(({ scenario }) => scenario);
  return (
    <select
      aria-label="Kind to add"
      title={value}
      value={value}
      onChange={(event) => store.set({ placing: event.currentTarget.value })}
    >
      {speciesNames(store.state).map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Tools(): VNode {
  const { store, placing, views } = usePage();
  const tool = useStore((state) => state.tool);
  const broken = useStore(({ phase }) => phase === 'broken');
  const inWater = useStore(mayHaveZones);
  const tools = (Object.keys(TOOLS) as (keyof typeof TOOLS)[]).filter((each) => inWater || each !== 'zones');
  return (
    <fieldset class="tools" aria-label="Tools" disabled={broken}>
      {tools.map((each) => (
        <Button
          key={each}
          icon={each}
          label={TOOLS[each]}
          words="always"
          aria-pressed={tool === each}
          onClick={() => store.set({ tool: each })}
        />
      ))}
      {tool === 'place' && <SpeciesToPlace />}
      <Button icon="trash" label="Empty" words="always" title="Remove every animal" onClick={() => placing.empty()} />
      <div class="zoom">
        <Button icon="minus" label="Zoom out" onClick={() => views.magnify(1 / 1.6)} />
        <Button icon="plus" label="Zoom in" onClick={() => views.magnify(1.6)} />
        <Button icon="fit" label="Show all" onClick={() => views.magnify(0)} />
      </div>
    </fieldset>
  );
}
