import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WrittenAxis } from '../../../../experiment/axes.ts';
import type { Offer, OfferGroup } from '../offers.ts';
import { samePath, valuesFor, withValues } from '../plan-edits.ts';

import type { PlanProps } from './props.ts';

/** The values that can be ticked to vary. One group is open at a time. */
export function OfferList({ plan, change, groups }: PlanProps & { readonly groups: readonly OfferGroup[] }): VNode {
  const [shown, setShown] = useState(0);
  const axisOf = ({ path }: Offer): WrittenAxis | undefined => plan.axes.find((axis) => samePath(axis.path, path));
  const toggle = (offer: Offer): unknown =>
    change((text) =>
      withValues(
        text,
        axisOf(offer)?.path ?? offer.path,
        axisOf(offer) ? undefined : valuesFor(offer, plan.sampling !== undefined),
      ),
    );
  const open = groups[shown] ?? groups[0];
  return (
    <fieldset class="offers">
      <legend>Tick what to vary</legend>
      <div class="cluster">
        {groups.map((group, index) => {
          const ticked = group.offers.filter(axisOf).length;
          return (
            <button key={group.title} type="button" aria-pressed={group === open} onClick={() => setShown(index)}>
              {group.title}
              {ticked > 0 && ` (${ticked})`}
            </button>
          );
        })}
      </div>
      <div class="offer-list">
        {open.offers.map((offer) => (
          <label key={offer.path} title={`${offer.description ?? ''} Now ${offer.value}.`.trim()}>
            <input
              type="checkbox"
              aria-label={`Vary ${offer.path}`}
              checked={!!axisOf(offer)}
              onChange={() => toggle(offer)}
            />{' '}
            {offer.name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
