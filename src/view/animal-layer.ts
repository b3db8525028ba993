import { Container } from 'pixi.js';
import type { Frame } from '../model/frame.ts';
import type { Look } from '../model/look.ts';
import { ART, type Art, pictureArt } from './art.ts';
import { assortedIndex } from './palette.ts';
import { largestRadii } from './sizes.ts';
import { SpeciesParticles } from './species-particles.ts';
import { DIRECTIONS, type Figure, POSES, SpriteCache } from './sprite-cache.ts';
import { colorsOf, withOpacity } from './tints.ts';

/** However far out the view is, a body's radius is at least this many CSS pixels. */
const SMALLEST_RADIUS = 1.2;
/** Sprites are drawn afresh once a species' largest member has grown by this factor, or shrunk by its square. */
const GROWTH = 1.6;

/** The animals. */
export class AnimalLayer {
  readonly container = new Container();
  readonly cache = new SpriteCache();
  /** By URL. Undefined until it has loaded. */
  readonly #pictures = new Map<string, Art | undefined>();
  readonly #redraw: () => void;
  #looks: readonly Look[] = [];
  /** By species: the radius for which its sprites were drawn. */
  #spriteRadii: readonly number[] = [];
  #pixelsPerUnit = 0;
  readonly #layers: SpeciesParticles[] = [];
  /** By species: its first figure in the cache, and whether it has one for each assorted colour. */
  #firstFigure: number[] = [];
  #assorted: boolean[] = [];
  /** By species: the figure of its tint's first colour, and how many more there are. */
  #tints: ({ readonly first: number; readonly steps: number } | undefined)[] = [];

  /** `redraw` is called when a species' picture has loaded. */
  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** `zoom` is in CSS pixels a unit. `stroke` counts poses, and is left out to keep tails still. */
  draw(frame: Frame, zoom: number, density: number, stroke?: number): void {
    const { looks, id, species, x, y, heading, radius, tint } = frame;
    this.#prepare(looks, largestRadii(frame), zoom * density);
    const { cache } = this;
    const layers = this.#layers;
    const firstFigure = this.#firstFigure;
    const assorted = this.#assorted;
    const tints = this.#tints;
    const counts = new Int32Array(looks.length);
    const poseMask = stroke === undefined ? 0 : POSES - 1;
    const phase = (stroke ?? 0) | 0;
    const smallest = SMALLEST_RADIUS / zoom;
    // By species: the scale that draws a radius of 1.
    const unitScales = this.#spriteRadii.map((drawn, kind) => cache.scaleOf(firstFigure[kind]) / drawn);
    for (let i = 0; i < id.length; i++) {
      const kind = species[i];
      const figure = assorted[kind] ? firstFigure[kind] + assortedIndex(id[i]) : firstFigure[kind];
      const direction = (heading[i] * (DIRECTIONS / 360) + 0.5) & (DIRECTIONS - 1);
      const pose = (phase + id[i]) & poseMask;
      const layer = layers[kind];
      const ramp = tints[kind];
      const place = ramp && tint ? tint[i] * ramp.steps : NaN;
      const nearest = Math.round(place);
      const isTinted = ramp !== undefined && place >= 0;
      const body = layer.put(
        counts[kind]++,
        x[i],
        y[i],
        cache.sprite(isTinted ? ramp.first + nearest : figure, direction, pose),
      );
      if (!radius && !ramp) continue;
      body.scaleX = body.scaleY = unitScales[kind] * Math.max(radius ? radius[i] : looks[kind].radius, smallest);
      if (!ramp) continue;
      // Even one with no tint has a veil, so that each particle keeps its part from frame to frame.
      const next = ramp.first + (place < nearest || nearest === ramp.steps ? nearest - 1 : nearest + 1);
      const veil = layer.put(counts[kind]++, x[i], y[i], isTinted ? cache.sprite(next, direction, pose) : body.texture);
      veil.scaleX = veil.scaleY = body.scaleX;
      veil.color = withOpacity(isTinted ? Math.abs(place - nearest) : 0);
    }
    looks.forEach((look, kind) => {
      layers[kind].keep(counts[kind]);
      if (radius || tints[kind]) layers[kind].sendOwnScales();
      else layers[kind].setScale(unitScales[kind] * Math.max(look.radius, smallest));
    });
    cache.flush();
  }

  /** Empties the cache only if a species looks different, or its sprites would be visibly coarse or grainy. */
  #prepare(looks: readonly Look[], largest: readonly number[], pixelsPerUnit: number): void {
    const same = (look: Look, index: number): boolean =>
      (['color', 'shape', 'image', 'radius'] as const).every((part) => look[part] === this.#looks[index][part]) &&
      look.tint?.colors.join() === this.#looks[index].tint?.colors.join();
    const fits = pixelsPerUnit <= this.#pixelsPerUnit && pixelsPerUnit * 3 > this.#pixelsPerUnit;
    const suits = (radius: number, kind: number): boolean =>
      radius <= GROWTH * this.#spriteRadii[kind] && radius * GROWTH * GROWTH >= this.#spriteRadii[kind];
    if (fits && looks.length === this.#looks.length && looks.every(same) && largest.every(suits)) return;
    this.#looks = looks;
    this.#spriteRadii = largest;
    this.#pixelsPerUnit = 1.7 * pixelsPerUnit;
    this.#assorted = looks.map(({ color }) => color === 'random');
    const figures: Figure[] = [];
    this.#firstFigure = looks.map((look, kind) => {
      const { shape, image } = look;
      const picture = image === undefined ? undefined : this.#picture(image);
      const art = picture ?? ART[shape];
      // A picture ignores its colour, so it needs only one set of sprites.
      const colors = colorsOf(look).map((each) => (picture ? '' : each));
      return figures.push(...colors.map((each) => ({ art, color: each, radius: largest[kind] }))) - colors.length;
    });
    this.#tints = looks.map((look, kind) => {
      const { length } = look.tint?.colors ?? [];
      return length > 0
        ? { first: this.#firstFigure[kind] + colorsOf(look).length - length, steps: length - 1 }
        : undefined;
    });
    for (const url of this.#pictures.keys()) if (!looks.some(({ image }) => image === url)) this.#pictures.delete(url);
    // Layers are reused, since pixi does not free a destroyed one's buffers.
    for (const layer of this.#layers) layer.clear();
    while (this.#layers.length < looks.length)
      this.#layers.push(new SpeciesParticles(this.cache.atlas, this.container));
    this.cache.reset(figures, this.#pixelsPerUnit);
  }

  #picture(url: string): Art | undefined {
    if (!this.#pictures.has(url)) {
      this.#pictures.set(url, undefined);
      const image = Object.assign(new Image(), { src: url });
      image.onload = () => {
        if (image.naturalWidth > 0) this.#pictures.set(url, pictureArt(image));
        this.#pixelsPerUnit = 0;
        this.#redraw();
      };
    }
    return this.#pictures.get(url);
  }
}
