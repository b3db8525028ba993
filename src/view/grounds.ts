import type { Scenery } from '../model/frame.ts';
import { Dice } from '../numerics/dice.ts';
import { type Brush, blend, oval, painted, type Random } from './brush.ts';
import { blade, branch } from './plants.ts';

type Painter = (brush: Brush, width: number, height: number, random: Random, bare: boolean) => void;

function wash(brush: Brush, width: number, height: number, ...colors: string[]): void {
  brush.fillStyle = blend(brush.createLinearGradient(0, 0, 0, height), ...colors);
  brush.fillRect(0, 0, width, height);
}

function speckle(brush: Brush, width: number, height: number, random: Random, ...colors: string[]): void {
  for (let i = 0; i < 5000; i++)
    oval(brush, colors[i % colors.length], random() * width, random() * height, 0.6 + 1.8 * random());
}

function kelp(brush: Brush, x: number, y: number, tall: number, random: Random): void {
  const wide = tall * 0.035;
  for (let nth = -2; nth < 2; nth++)
    blade(brush, x + nth * wide, y, tall * (0.5 + 0.5 * random()), wide, tall * 0.3 * (random() - 0.5));
}

/** One bank of the sea bed, with what grows on it. Far banks are higher and hazier. */
function bank(
  brush: Brush,
  width: number,
  height: number,
  random: Random,
  rise: number,
  color: string,
  growth: readonly string[],
): void {
  const [first, second] = [random() * 7, random() * 7];
  const level = (x: number): number =>
    height * (1 - rise * (1 + 0.45 * Math.sin((5 * x) / width + first) + 0.2 * Math.sin((17 * x) / width + second)));
  brush.lineCap = 'round';
  for (let x = random() * 80, nth = 0; x < width; x += height * (0.08 + 0.26 * random()), nth++) {
    brush.fillStyle = brush.strokeStyle = growth[nth % growth.length];
    if (nth % growth.length === 0) kelp(brush, x, level(x) + 6, height * (0.12 + 0.16 * random()), random);
    else branch(brush, x, level(x) + 6, 0, height * (0.022 + 0.018 * random()), 4, random);
  }
  const ridge = Array.from({ length: 101 }, (_, i) => `L${(i * width) / 100} ${level((i * width) / 100)}`);
  brush.fillStyle = color;
  brush.fill(new Path2D(`M0 ${height}${ridge.join('')}V${height}Z`));
}

const GROUNDS: Record<Scenery['ground'], Painter> = {
  water(brush, width, height, random, bare) {
    wash(brush, width, height, '#1b86a8', '#12688f', '#0d4f78', '#0a3a60', '#082a4b');
    const sun = brush.createRadialGradient(0.32 * width, -0.25 * height, 0, 0.32 * width, -0.25 * height, height);
    brush.fillStyle = blend(sun, '#c4fff470', '#8ff0f024', '#8ff0f000');
    brush.fillRect(0, 0, width, height);
    bank(brush, width, height, random, 0.13, '#0a3659', ['#0b3f61', '#0d3d63']);
    if (bare) return;
    bank(brush, width, height, random, 0.07, '#082a48', ['#0a4353', '#26396a', '#0b3556']);
    bank(brush, width, height, random, 0.025, '#061d35', ['#0b4f50', '#5a3563', '#6b4558']);
  },
  air(brush, width, height) {
    wash(brush, width, height, '#18283f', '#223a57', '#2e4d6b');
  },
  soil(brush, width, height, random) {
    wash(brush, width, height, '#dcbf8f', '#d2b07c');
    speckle(brush, width, height, random, '#8a643826', '#fff3d640');
  },
  grass(brush, width, height, random) {
    wash(brush, width, height, '#6f9f62', '#639558');
    speckle(brush, width, height, random, '#3d6e3a30', '#a5cf8830');
    for (let tree = 0; tree < 70; tree++) {
      const [x, y, size] = [random() * width, random() * height, 12 + 12 * random()];
      oval(brush, '#2f5a3240', x + 4, y + 5, size);
      oval(brush, blend(brush.createRadialGradient(x - 5, y - 5, 0, x, y, size), '#69a85a', '#3f7a42'), x, y, size);
    }
  },
};

/** Pixels along the longer side. */
const DETAIL = 1600;

/** A tank with zones has no near plants painted on, since they would pass for zones. */
export function paintGround({ ground, zones }: Scenery, aspect: number): HTMLCanvasElement {
  const dice = new Dice(7, 0, ground);
  const [width, height] = [Math.min(1, aspect), Math.min(1, 1 / aspect)].map((share) =>
    Math.max(200, Math.round(DETAIL * share)),
  );
  return painted(width, height, (brush) =>
    GROUNDS[ground](brush, width, height, () => dice.next(), zones !== undefined),
  );
}

/** Shafts of sunlight, fanning down from above the picture. */
export function paintSunbeams(): HTMLCanvasElement {
  const dice = new Dice(3, 0, 'sunbeams');
  return painted(640, 320, (brush) => {
    const fan = brush.createConicGradient(0, 190, -420);
    fan.addColorStop(0.16, '#fff0');
    for (let turn = 0.165; turn < 0.285; turn += 0.0035)
      fan.addColorStop(turn, `rgb(220 255 250 / ${0.2 * dice.next() ** 2})`);
    fan.addColorStop(0.29, '#fff0');
    brush.fillStyle = fan;
    brush.fillRect(0, 0, 640, 320);
    brush.globalCompositeOperation = 'destination-in';
    wash(brush, 640, 320, '#fff', '#fff6', '#fff0');
  });
}
