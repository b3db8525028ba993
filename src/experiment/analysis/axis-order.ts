// The order of an axis's levels, and where each lies along it.
import { ln } from '../../numerics/portable.ts';
import type { Axis, Level } from '../design.ts';

export const isNumeric = ({ levels }: Axis): boolean => levels.every((level) => typeof level === 'number');

/** An axis's different levels, with numbers in rising order. */
export function distinctLevels(axis: Axis): Level[] {
  const levels = [...new Set(axis.levels)];
  return isNumeric(axis) ? levels.sort((a, b) => Number(a) - Number(b)) : levels;
}

/** Says how far along an axis a value is, from 0 to 1: on the scale of its span, or else by rank. */
export function positionOn(axis: Axis): (level: Level) => number {
  if (axis.span) {
    const { from, to, scale } = axis.span;
    const scaled = scale === 'log' ? ln : Number;
    return (level) => (scaled(level as number) - scaled(from)) / (scaled(to) - scaled(from));
  }
  const positions = new Map(distinctLevels(axis).map((level, rank, all) => [level, rank / (all.length - 1 || 1)]));
  return (level) => positions.get(level) as number;
}
