import type { Bounds, ZoneLook } from '../../model/frame.ts';
import { Dice } from '../../numerics/dice.ts';
import { clamp } from '../../numerics/space.ts';
import { type Brush, blend, oval, type Random } from '../brush.ts';
import { mixed, shade } from '../palette.ts';
import { blade, branch } from '../plants.ts';
import { GrainPiece } from './grain-piece.ts';
import { grainOf, type Piece } from './pieces.ts';

/** Plants are painted twice, so that an animal among them is partly hidden. */
export type Depth = 'behind' | 'front';
/** `pixel` is a CSS pixel, in grains. */
type Painter = (brush: Brush, piece: GrainPiece, depth: Depth, pixel: number) => void;

const CORALS = ['#ff7f9e', '#c77dff', '#ffb86b', '#ff6f7d', '#5fe0c8', '#e98ad8', '#ffd98a'];
const WEEDS = ['#2f9e63', '#57b85c', '#1f8a6a', '#86bf4e'];
/** What far things fade to. */
const HAZE = '#14335a';

const anyOf = (colors: readonly string[], random: Random): string => colors[Math.floor(random() * colors.length)];

/** A circle would pass for a ball, so it is given corners, within a few grains of its edge. */
function boulder({ name, width }: GrainPiece): Path2D {
  const dice = new Dice(0, 0, name);
  const radius = width / 2;
  const count = Math.round(clamp(1.7 * Math.sqrt(radius), 9, 400));
  const corners = Array.from({ length: count }, (_, nth) => {
    const turn = (2 * Math.PI * (nth + 0.6 * dice.next())) / count;
    const reach = radius + Math.min(5, radius / 9) * (1.3 * dice.next() - 0.5);
    return [radius + reach * Math.cos(turn), radius + reach * Math.sin(turn)];
  });
  return new Path2D(`M${corners.join(' ')}Z`);
}

function rock(brush: Brush, piece: GrainPiece): void {
  const { width, height } = piece;
  const path = piece.round ? boulder(piece) : piece.path;
  // Tufts on what faces upward.
  piece.scatter(9, (x, y, random) => {
    if (random() < 0.35 || !piece.holds(x, y) || piece.holds(x, y - 3) || width < 40) return;
    brush.fillStyle = mixed(anyOf(WEEDS, random), HAZE, 0.4);
    for (const lean of [-4, 1, 4]) blade(brush, x + lean / 3, y + 4, 8 + 9 * random(), 0.9, lean * random());
  });
  brush.clip(path);
  brush.fillStyle = blend(brush.createLinearGradient(0, 0, 0, height), '#55697d', '#374a62', '#1e2e47');
  brush.fill(path);
  piece.scatter(34, (x, y, random) => {
    const corners = [0, 1, 2, 3, 4].map((nth) => {
      const [turn, reach] = [1.26 * (nth + 0.7 * random()), 18 + 20 * random()];
      return [x + 1.3 * reach * Math.cos(turn), y + 0.8 * reach * Math.sin(turn)];
    });
    brush.fillStyle = random() < 0.5 ? '#dff4ff0d' : '#04102218';
    brush.fill(new Path2D(`M${corners.join(' ')}Z`));
  });
  piece.scatter(13, (x, y, random) => oval(brush, anyOf(['#ffffff16', '#03101f30'], random), x, y, 0.5 + random()));
  // What a copy, moved down or up, leaves bare is the side that faces the light or away from it.
  const thickest = Math.min(14, width / 6, height / 6);
  const rim = (by: number, color: string): void => {
    const bare = new Path2D(`M${-thickest} ${-thickest}H${width + thickest}V${height + thickest}H${-thickest}Z`);
    bare.addPath(path, new DOMMatrix().translate(0, by));
    brush.fillStyle = color;
    brush.fill(bare, 'evenodd');
  };
  for (const share of [1, 0.8, 0.6, 0.45, 0.3, 0.15]) {
    rim(share * thickest, '#b9e6d418');
    rim(-share * thickest, '#03102216');
  }
}

/** One colony, about `tall` grains high. */
function colony(brush: Brush, x: number, y: number, tall: number, color: string, random: Random): void {
  const kind = random();
  brush.strokeStyle = blend(brush.createLinearGradient(0, y, 0, y - tall), mixed(color, HAZE, 0.5), color);
  if (kind < 0.85) {
    for (const lean of [-0.5, 0.4]) branch(brush, x, y, lean, tall * (0.26 + 0.1 * random()), 3, random);
    return;
  }
  // Tube sponges, each with a dark mouth.
  const wide = tall / 6;
  brush.lineWidth = wide;
  for (const lean of [-1.5, 1.4, -0.5, 0.5]) {
    const [toX, toY] = [x + lean * wide * 1.2, y - tall * (0.8 - 0.2 * Math.abs(lean) - 0.2 * random())];
    brush.stroke(new Path2D(`M${x} ${y}Q${toX} ${y} ${toX} ${toY}`));
    oval(brush, shade(color, -0.55), toX, toY - 0.1 * wide, 0.3 * wide, 0.2 * wide);
  }
}

function coral(brush: Brush, piece: GrainPiece, depth: Depth): void {
  const tall = Math.min(68, piece.height / 2, piece.width / 2);
  if (depth === 'behind') {
    brush.fillStyle = blend(brush.createLinearGradient(0, 0, 0, piece.height), '#3a2f6c38', '#2a2458c8', '#191a44');
    brush.fill(piece.path);
  }
  piece.scatter(tall * (depth === 'front' ? 1.25 : 0.44), (x, y, random) => {
    if (!piece.holds(x, y)) return;
    const color = mixed(anyOf(CORALS, random), HAZE, depth === 'front' ? 0.08 : 0.34 + 0.38 * random());
    colony(brush, x, y + 0.6 * tall, tall * (0.75 + 0.4 * random()), color, random);
  });
}

function weed(brush: Brush, piece: GrainPiece, depth: Depth): void {
  const step = piece.height / 48;
  const spacing = depth === 'front' ? 26 : 9;
  piece.scatter(spacing, (x, y, random) => {
    // A blade is rooted in each square that the zone's floor runs through.
    const ceiling = spacing * Math.floor(y / spacing);
    if (!piece.holds(x, ceiling) || piece.holds(x, ceiling + spacing)) return;
    let top = ceiling;
    while (piece.holds(x, top - step)) top -= step;
    const [root, color] = [ceiling + spacing / 2, mixed(anyOf(WEEDS, random), HAZE, depth === 'front' ? 0 : 0.35)];
    const tall = (root - top) * (0.55 + 0.45 * random());
    brush.fillStyle = blend(brush.createLinearGradient(0, root, 0, root - tall), mixed(color, HAZE, 0.6), color);
    blade(brush, x, root, tall, 2.5 + 2.5 * random(), Math.min(tall / 4, 36) * (random() - 0.5));
  });
}

function area(brush: Brush, piece: GrainPiece, _: Depth, pixel: number): void {
  const { path, name, solid, region } = piece;
  brush.fillStyle = solid ? '#ffffff1f' : '#d8fff412';
  brush.fill(path);
  Object.assign(brush, { strokeStyle: '#e4fffaa0', lineWidth: 1.5 * pixel, lineCap: 'butt' });
  brush.setLineDash(solid ? [] : [7 * pixel, 5 * pixel]);
  brush.stroke(path);
  // The label goes as high as it fits, or else in the middle.
  const size = 14 * pixel;
  const x = region.x + region.width / 2;
  Object.assign(brush, { font: '600 14px system-ui, sans-serif', textAlign: 'center', textBaseline: 'middle' });
  const half = (brush.measureText(name).width * pixel) / 2;
  const heights = Array.from({ length: 60 }, (_, nth) => region.y + size + (nth * region.height) / 60);
  const y = heights.find((at) => [-half, half].every((side) => piece.holds(x + side, at - size) && piece.holds(x, at)));
  brush.translate(x, y ?? region.y + region.height / 2);
  brush.scale(pixel, pixel);
  Object.assign(brush, { fillStyle: '#f2fffc', shadowColor: '#04203a', shadowBlur: 4 });
  brush.fillText(name, 0, 0, region.width / pixel);
}

const PAINTERS: Record<ZoneLook, Painter> = { rock, coral, weed, area };

export const depthsOf = ({ zone: { look } }: Piece): Depth[] =>
  look === 'coral' || look === 'weed' ? ['behind', 'front'] : ['behind'];

/** The brush is in the units of the tank, whose bounds are given. `zoom` is CSS pixels a unit. */
export function paintPiece(brush: Brush, piece: Piece, depth: Depth, bounds: Bounds, zoom: number): void {
  const grain = grainOf(bounds);
  brush.save();
  brush.translate(piece.box.x, piece.box.y);
  brush.scale(grain, grain);
  brush.lineCap = 'round';
  PAINTERS[piece.zone.look](brush, new GrainPiece(piece, grain), depth, 1 / (zoom * grain));
  brush.restore();
}
