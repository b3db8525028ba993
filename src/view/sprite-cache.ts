import { Rectangle, Texture } from 'pixi.js';
import { type Art, paintFacing } from './art.ts';
import { type Shelf, shelve, WIDTH } from './atlas-layout.ts';
import { type Brush, painted } from './brush.ts';
import { textureOf } from './textures.ts';

export const DIRECTIONS = 32;
/** A sprite is a strip of poses: one stroke of the tail, there and back. */
export const POSES = 4;
const BEATS = [0, 1, -1];
const BEAT_OF_POSE = [0, 1, 0, 2];

/** One thing to draw: a species in one of its colours. */
export interface Figure {
  readonly art: Art;
  readonly color: string;
  /** In the world's units. */
  readonly radius: number;
}

/** By direction × POSES + pose. Filled on first use. */
type Sprites = (Texture | undefined)[];

const posesOf = ({ beats }: Art): number => (beats ? BEATS.length : 1);
const directionsOf = ({ facing }: Art): number => (facing === 'none' ? 1 : DIRECTIONS);

/** Draws each figure's sprite for each direction on first use, into one atlas. */
export class SpriteCache {
  /** How many sprites have ever been drawn. */
  made = 0;
  readonly atlas: Texture;
  readonly #brush: Brush;
  #figures: readonly Figure[] = [];
  /** Both by figure. Those that look alike at this zoom share them. */
  #shelves: Shelf[] = [];
  #sprites: Sprites[] = [];
  #changed = false;

  constructor() {
    const canvas = painted(1, 1);
    this.atlas = textureOf(canvas);
    this.#brush = canvas.getContext('2d') as Brush;
  }

  /** Starts afresh, with room for some figures at so many pixels a unit, or as many as fit. */
  reset(figures: readonly Figure[], pixelsPerUnit: number): void {
    const arts = [...new Set(figures.map(({ art }) => art))];
    const { shelves, height } = shelve(
      figures.map(({ art, color, radius }) => ({
        likeness: `${arts.indexOf(art)} ${color}`,
        cells: posesOf(art) * directionsOf(art),
        pixels: 2 * art.extent * radius * pixelsPerUnit,
      })),
    );
    const sprites = new Map<Shelf, Sprites>();
    for (const shelf of new Set(shelves)) sprites.set(shelf, new Array(DIRECTIONS * POSES).fill(undefined));
    this.#figures = figures;
    this.#shelves = shelves;
    this.#sprites = shelves.map((shelf) => sprites.get(shelf) as Sprites);
    this.atlas.source.resize(WIDTH, Math.max(1, height));
    this.#brush.clearRect(0, 0, WIDTH, height);
    this.#changed = true;
  }

  /** World units per pixel of a figure's sprites. */
  scaleOf(figure: number): number {
    const { art, radius } = this.#figures[figure];
    return (2 * art.extent * radius) / this.#shelves[figure].cell;
  }

  /** Direction 0 is up, and they go clockwise. */
  sprite(figure: number, direction: number, pose: number): Texture {
    return this.#sprites[figure][direction * POSES + pose] ?? this.#draw(figure, direction)[pose];
  }

  /** Sends the atlas to the screen if it has gained a sprite. */
  flush(): void {
    if (this.#changed) this.atlas.source.update();
    this.#changed = false;
  }

  #draw(figure: number, direction: number): Texture[] {
    const { art, color } = this.#figures[figure];
    const { cell, top, first } = this.#shelves[figure];
    const [poses, directions] = [posesOf(art), directionsOf(art)];
    const brush = this.#brush;
    const across = Math.floor(WIDTH / cell);
    const strip = BEATS.slice(0, poses).map((beat, pose) => {
      const nth = first + (direction % directions) * poses + pose;
      const frame = new Rectangle((nth % across) * cell, top + Math.floor(nth / across) * cell, cell, cell);
      const scale = cell / 2 / art.extent;
      brush.save();
      brush.translate(frame.x + cell / 2, frame.y + cell / 2);
      brush.scale(scale, scale);
      paintFacing(brush, art, color, (360 * direction) / DIRECTIONS, beat);
      brush.restore();
      const { source } = this.atlas;
      const texture = new Texture({ source, frame });
      // Only this listener would keep it alive, and removing thousands of them later takes quadratic time.
      source.off('resize', texture.update, texture);
      return texture;
    });
    const cycle = BEAT_OF_POSE.map((beat) => strip[beat % poses]);
    // What looks the same every way needs only the one sprite.
    for (let each = direction % directions; each < DIRECTIONS; each += directions)
      this.#sprites[figure].splice(each * POSES, POSES, ...cycle);
    this.made++;
    this.#changed = true;
    return cycle;
  }
}
