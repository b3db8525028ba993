import type { Theme } from '../theme/theme.ts';

/** The colours of what a plot draws. */
export interface Inks {
  /** The card that it is drawn on. */
  readonly paper: string;
  readonly text: string;
  readonly grid: string;
  readonly mean: string;
  readonly playhead: string;
  readonly landmark: string;
  /** Tank A's and tank B's, where a line stands for a tank and not a species. */
  readonly tanks: readonly string[];
}

export const INKS: Record<Theme, Inks> = {
  dark: {
    paper: '#0d1c29',
    text: '#93a9ba',
    grid: '#ffffff10',
    mean: '#ffffff',
    playhead: '#ffe066',
    landmark: '#c9b3ff',
    tanks: ['#5fd4e6', '#ffc46b'],
  },
  light: {
    paper: '#ffffff',
    text: '#4a6173',
    grid: '#10304818',
    mean: '#10212e',
    playhead: '#b45309',
    landmark: '#6b3fc4',
    tanks: ['#08728a', '#a85400'],
  },
};
