/** The four directions in the order that they are drawn: right, down, left, up. */
export const DIRECTIONS = [0, 1, 2, 3];
export const STEP_X = [1, 0, -1, 0];
export const STEP_Y = [0, 1, 0, -1];
export const HEADING = [90, 180, 270, 0];

/** Clockwise from heading 0, 45° apart. */
export const COMPASS_WORDS = ['North', 'Northeast', 'East', 'Southeast', 'South', 'Southwest', 'West', 'Northwest'];

/** The nearest direction to a heading in [0, 360). Ties go clockwise. */
export function directionOf(heading: number): number {
  return (Math.floor((heading + 45) / 90) + 3) % 4;
}

export function headingName(heading: number): string {
  return COMPASS_WORDS[heading / 45] ?? `${heading} degrees`;
}
