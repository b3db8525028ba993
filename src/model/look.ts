const FISH_SHAPES = ['normal', 'round', 'narrow', 'shark', 'angel', 'little', 'ray'] as const;
export const SHAPES = [...FISH_SHAPES, 'ball', 'pellet', 'ant', 'beetle', 'car', 'bus'] as const;
export type Shape = (typeof SHAPES)[number];

/** Okabe and Ito's colours, which stay distinct under colour blindness. */
const PALETTE = ['#e69f00', '#56b4e9', '#f0e442', '#cc79a7', '#009e73', '#d55e00'];

/** Colours for a range of values: `#rrggbb`, blended evenly in sRGB. */
export interface Tint {
  /** The formula. */
  readonly by: string;
  readonly from: number;
  readonly to: number;
  readonly colors: readonly string[];
}

/** All that a view needs to draw a species. */
export interface Look {
  readonly name: string;
  /** `#rrggbb`, or `random` for a colour that the view picks from each animal's id. */
  readonly color: string;
  readonly shape: Shape;
  readonly image?: string;
  readonly tint?: Tint;
  /** Half the body's length, in the world's units. */
  readonly radius: number;
}

export const defaultColor = (index: number): string => PALETTE[index % PALETTE.length];
export const defaultShape = (index: number): Shape => FISH_SHAPES[index % FISH_SHAPES.length];
