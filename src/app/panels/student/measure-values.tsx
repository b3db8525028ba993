import type { VNode } from 'preact';
import { useStore } from '../context.ts';
import { formatValue } from '../readings/chart.tsx';

/** Every measure at this tick, whichever plots are shown. */
export function MeasureValues(): VNode | null {
  const tanks = useStore(({ status }) => status.tanks);
  const names = [...(tanks.at(0)?.measures.keys() ?? [])];
  if (names.length === 0) return null;
  return (
    <dl class="measure-values">
      {names.map((name) => (
        <div key={name}>
          <dt>{name}</dt>
          {tanks.map(({ measures }, side) => (
            <dd key={side}>
              {tanks.length > 1 && <span class="badge">{'AB'[side]}</span>}
              {formatValue(measures.get(name))}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
