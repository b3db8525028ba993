import { mix } from '../numerics/dice.ts';

/** What `color: random` picks among. Each is a sprite of its own, so they are few. */
export const ASSORTED = ['#ff8c42', '#5ad1e6', '#b48cf2', '#7ddc7a', '#f2f2f2', '#ff7eb6', '#4f8cff', '#c9a36b'];

export const assortedIndex = (id: number): number => mix(id) & 7;

export const channels = (hex: string): number[] => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** From 0 for black to 1 for white. */
export function brightness(hex: string): number {
  const [red, green, blue] = channels(hex);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** The colour that lies a share of the way from one to another. */
export function mixed(from: string, to: string, share: number): string {
  const target = channels(to);
  const between = channels(from).map((channel, nth) => Math.round(channel + (target[nth] - channel) * share));
  return `#${between.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Towards white for an amount up to 1, and towards black for one down to −1. */
export function shade(hex: string, amount: number): string {
  return mixed(hex, amount > 0 ? '#ffffff' : '#000000', Math.abs(amount));
}
