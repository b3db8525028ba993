import type { VNode } from 'preact';
import type { WrittenAxis } from '../../../../experiment/axes.ts';
import { TextBox } from '../../form/text-box.tsx';
import { spanText, withList, withValues } from '../plan-edits.ts';
import { NumberBox } from './number-box.tsx';
import type { PlanProps } from './props.ts';

/** A range of more steps is left to the text. */
const MOST_LISTED = 25;

/** One value that is varied, with its list or its range. */
export function AxisRow({
  axis: { path, span, levels, written },
  change,
}: Pick<PlanProps, 'change'> & { readonly axis: WrittenAxis }): VNode {
  const write = (values?: string): string | undefined => change((text) => withValues(text, path, values));
  const range = span && { ...span, log: span.scale === 'log' };
  const isPlain =
    (written.entries.length === 0 || levels.length <= MOST_LISTED) &&
    levels.every(({ scalar }) => /^[\w.%+-]+$/.test(String(scalar ?? '')));
  const list = (typed: string): string | undefined => change((text) => withList(text, path, typed));
  return (
    <li>
      <code>{path}</code>
      <span class="cluster">
        {range && (
          <>
            <NumberBox
              label={`${path} from`}
              value={range.from}
              change={(from) => write(spanText({ ...range, from }))}
            />
            to
            <NumberBox label={`${path} to`} value={range.to} change={(to) => write(spanText({ ...range, to }))} />
            <label title="Sample each tenfold stretch as often. Both ends must be above 0.">
              <input
                type="checkbox"
                checked={range.log}
                disabled={range.from <= 0}
                onChange={() => write(spanText({ ...range, log: !range.log }))}
              />{' '}
              log
            </label>
          </>
        )}
        {!range && isPlain && (
          <TextBox
            label={`${path} values`}
            text={levels.map(({ scalar }) => scalar).join(', ')}
            commit={async (typed) => list(typed)}
          />
        )}
        {!range && !isPlain && <span class="hint">As in the plan below</span>}
        <button type="button" aria-label={`Stop varying ${path}`} onClick={() => write()}>
          ×
        </button>
      </span>
    </li>
  );
}
