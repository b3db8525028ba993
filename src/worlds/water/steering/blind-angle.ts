import { eastward } from '../../../numerics/compass.ts';

/** Beyond any cosine, so that rounding cannot hide what is dead astern, or show what is dead ahead. */
const ALL_ROUND = -2;
const NOWHERE = 2;

/** The cosine of the widest angle from its heading at which an animal sees. */
export function viewEdge(blindAngle: number): number {
  if (blindAngle === 0) return ALL_ROUND;
  return blindAngle === 360 ? NOWHERE : eastward(blindAngle / 2 - 90);
}

/** Whether a thing is in the blind angle, given how far it lies along the heading, and its distance squared. */
export const isBehind = (edge: number, ahead: number, squared: number): boolean =>
  ahead * Math.abs(ahead) < edge * Math.abs(edge) * squared;

/** Whether all of a disc is in the blind angle. `ahead` and `squared` are of its centre. */
export function isDiscBehind(edge: number, ahead: number, squared: number, radius: number): boolean {
  if (edge === NOWHERE) return true;
  if (edge === ALL_ROUND || !isBehind(edge, ahead, squared)) return false;
  const aside = Math.sqrt(Math.max(0, squared - ahead * ahead));
  const sine = Math.sqrt(1 - edge * edge);
  // What it sees nearest to the centre is on the edge of its view, or is its own place.
  const isAlongEdge = ahead * edge + aside * sine > 0;
  return (isAlongEdge ? aside * edge - ahead * sine : Math.sqrt(squared)) > radius;
}
