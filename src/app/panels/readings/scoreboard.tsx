import type { ComponentChildren, VNode } from 'preact';
import { formatCount } from '../../../input/limits.ts';
import { Portrait } from '../common/portrait.tsx';
import { useStore } from '../context.ts';
import { useTheme } from '../theme/theme.ts';
import { lineStyle } from './line-style.ts';

/** Rows beyond this would slow the page. The census has them all. */
const MOST_ROWS = 60;

export function Scoreboard({ children }: { readonly children?: ComponentChildren }): VNode {
  const theme = useTheme();
  const tanks = useStore((state) => state.status.tanks);
  const rows = tanks.flatMap(({ scores }, side) =>
    scores.slice(0, MOST_ROWS).map((score, index) => ({ ...score, side, index })),
  );
  const causes = [...new Set(rows.flatMap(({ losses }) => [...losses.keys()]))].sort();
  const hidden = (tanks[0]?.scores.length ?? 0) - MOST_ROWS;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <section class="scoreboard card" aria-label="Scoreboard" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {['species', 'count', 'least', 'most', ...causes].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .sort((a, b) => a.index - b.index)
            .map(({ look, side, index, count, least, most, losses }) => {
              const { stroke, dash } = lineStyle(look, index, theme);
              return (
                <tr key={`${side} ${look.name}`} class={count === 0 ? 'gone' : ''}>
                  <th scope="row">
                    <Portrait {...look} />
                    <svg class="swatch" viewBox="0 0 20 4" aria-hidden="true">
                      <path
                        d="M0 2h20"
                        stroke={stroke}
                        stroke-dasharray={dash.join(' ')}
                        stroke-width={side === 0 ? 2.5 : 1}
                      />
                    </svg>
                    <span class="name" title={look.name}>
                      {look.name}
                    </span>
                    {tanks.length > 1 && <span class="badge">{'AB'[side]}</span>}
                  </th>
                  <td class="count">{formatCount(count)}</td>
                  <td>{formatCount(least)}</td>
                  <td>{formatCount(most)}</td>
                  {causes.map((cause) => (
                    <td key={cause}>{formatCount(losses.get(cause) ?? 0)}</td>
                  ))}
                </tr>
              );
            })}
        </tbody>
      </table>
      {hidden > 0 && <p class="hint">Export the census for the other {hidden} species.</p>}
      {children}
    </section>
  );
}
