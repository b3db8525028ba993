import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Score } from '../../../running/worker/protocol.ts';
import { Portrait } from '../../common/portrait.tsx';
import { useTheme } from '../../theme/theme.ts';
import { typeScale } from '../chart.tsx';
import { legible } from '../line-style.ts';
import { distance, type Point, type Size } from './geometry.ts';
import { inBrief, inWords, keyOf, type Link } from './links.ts';
import { type Pair, placesOf } from './places.ts';
import { labelsOf, type Route, routesOf } from './routes.ts';

interface Props {
  /** The species to draw. Undefined is the plankton. */
  readonly members: readonly (Score | undefined)[];
  readonly links: readonly Link[];
  /** What the scenario says that they eat. It has no arrows, but keeps the species still as the meals come in. */
  readonly diets: readonly Omit<Link, 'amount'>[];
  /** The amounts of the thickest arrows. */
  readonly most: { readonly meals: number; readonly grazing: number };
}

const PLANKTON_COLOR = '#58c776';
/** Pixels, for a few arrows and for many. */
const THICKEST = { few: 10, many: 5 };
/** More arrows than this are a tangle, so the rarer ones are faint. */
const MOST_BOLD = 40;
/** More numbers than this would hide the arrows. The rest show for one species at a time. */
const MOST_LABELS = 20;

interface ArrowProps {
  readonly route: Route;
  readonly width: number;
  readonly color: string;
  readonly dashed: boolean;
  readonly faint: boolean;
}

function Arrow({ route, width, color, dashed, faint }: ArrowProps): VNode {
  const tip = route.at(-1) as Point;
  const reach = 6 + 0.9 * width;
  const shaft = route.slice(
    0,
    1 +
      Math.max(
        0,
        route.findLastIndex((point) => distance(point, tip) >= reach),
      ),
  );
  const base = shaft.at(-1) as Point;
  const along = { x: (tip.x - base.x) / distance(tip, base), y: (tip.y - base.y) / distance(tip, base) };
  const neck = { x: tip.x - reach * along.x, y: tip.y - reach * along.y };
  const barb = (side: number): Point => ({ x: neck.x - side * along.y, y: neck.y + side * along.x });
  const listed = (points: readonly Point[]): string =>
    points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
  return (
    <g class="arrow" opacity={faint ? 0.1 : 0.85}>
      <polyline
        points={listed([...shaft, neck])}
        fill="none"
        stroke={color}
        stroke-width={width}
        stroke-dasharray={dashed ? '3 2' : undefined}
      />
      <polygon points={listed([tip, barb(3 + 0.6 * width), barb(-3 - 0.6 * width)])} fill={color} />
    </g>
  );
}

function Specks({ color }: { readonly color: string }): VNode {
  return (
    <svg class="portrait" viewBox="0 0 32 24" aria-hidden="true">
      <path
        d="M8 9h0M15 5h0M23 8h0M12 14h0M19 13h0M26 16h0M6 18h0M16 20h0"
        stroke={color}
        stroke-width="4"
        stroke-linecap="round"
      />
    </svg>
  );
}

/** The species, and an arrow from each that was eaten to its eater. Pointing at one picks out its own arrows. */
export function Diagram({ members, links, diets, most }: Props): VNode {
  const theme = useTheme();
  const host = useRef<HTMLDivElement>(null);
  const [{ scale, ...size }, setRoom] = useState<Size & { scale: number }>({ width: 0, height: 0, scale: 1 });
  const [pointedAt, pointAt] = useState<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const now = typeScale();
      setRoom({ width: Math.floor(contentRect.width / now), height: Math.floor(contentRect.height / now), scale: now });
    });
    observer.observe(host.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  const names = members.map((member) => member?.look.name);
  const pairOf = ({ prey, eater }: Omit<Link, 'amount'>): Pair => [names.indexOf(prey), names.indexOf(eater)];
  const keys = links.map(keyOf).sort();
  // Nothing moves as the counts grow, but only when a new pair has its first meal.
  const { places, routes } = useMemo(() => {
    const placed = placesOf(members.length, [...diets, ...links].map(pairOf), size);
    const inOrder = links.toSorted(
      (a, b) =>
        Number(a.prey === a.eater) - Number(b.prey === b.eater) || keys.indexOf(keyOf(a)) - keys.indexOf(keyOf(b)),
    );
    return {
      places: placed,
      routes: new Map(routesOf(inOrder.map(pairOf), placed).map((route, nth) => [keyOf(inOrder[nth]), route])),
    };
  }, [JSON.stringify([names, keys, diets, size])]);

  const thickest = links.length > MOST_LABELS ? THICKEST.many : THICKEST.few;
  const arrows = links
    .filter((link) => pointedAt === undefined || pairOf(link).includes(pointedAt))
    .map((link, rank) => ({
      faint: rank >= MOST_BOLD,
      key: keyOf(link),
      route: routes.get(keyOf(link)) as Route,
      label: inBrief(link),
      width: Math.max(
        0.8,
        link.prey ? (thickest * link.amount) / most.meals : (0.7 * thickest * link.amount) / most.grazing,
      ),
      color: legible(members[pairOf(link)[0]]?.look.color ?? PLANKTON_COLOR, theme),
      dashed: !link.prey,
    }));
  const labels = labelsOf(arrows.slice(0, pointedAt === undefined ? MOST_LABELS : undefined), places);
  const at = ({ x, y }: Point): Record<string, string> => ({ left: `${x * scale}px`, top: `${y * scale}px` });
  return (
    <div
      ref={host}
      class="diagram"
      role="img"
      aria-label={links.slice(0, MOST_LABELS).map(inWords).join('; ') || 'No meals'}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so a keyboard must be able to reach it
      tabIndex={0}
      onPointerDown={({ target }) => (target as Element).closest('.member') || pointAt(undefined)}
    >
      <svg
        width={places.width * scale}
        height={places.height * scale}
        viewBox={`0 0 ${places.width} ${places.height}`}
        aria-hidden="true"
      >
        {arrows.toReversed().map(({ key, label: _, ...arrow }) => (
          <Arrow key={key} {...arrow} />
        ))}
      </svg>
      {members.map((member, nth) => (
        <div
          key={names[nth] ?? ''}
          class={member?.count === 0 ? 'member gone' : 'member'}
          style={at(places.boxes[nth])}
          title={names[nth]}
          onPointerEnter={() => pointAt(nth)}
          onPointerLeave={({ pointerType }) => pointerType !== 'touch' && pointAt(undefined)}
        >
          {member ? <Portrait {...member.look} /> : <Specks color={legible(PLANKTON_COLOR, theme)} />}
          <span>{names[nth] ?? 'plankton'}</span>
        </div>
      ))}
      {labels.map(
        (box, nth) =>
          box && (
            <span key={arrows[nth].key} class="amount" style={{ ...at(box), borderColor: arrows[nth].color }}>
              {arrows[nth].label}
            </span>
          ),
      )}
    </div>
  );
}
