// What the screen shows is a rule, because the pointer aims from it and no player may leave it.
import { clamp, type Size, type Vector } from '../core/geometry';
import { sumOf } from '../core/sumOf';
import type { Gunner } from './Gunner';
import { FIELD, LEASH } from './tuning';

interface Setting {
  readonly arena: Size;
}

interface Subject extends Vector {
  readonly cameraWeight: number;
}

/** The middle of the screen. It lies between the players, but never shows beyond the arena. */
export function cameraOn(subjects: readonly Subject[], { arena }: Setting): Vector {
  const weight = sumOf(subjects, ({ cameraWeight }) => cameraWeight);
  const along = (axis: keyof Vector, reach: number): number =>
    clamp(sumOf(subjects, (each) => each[axis] * each.cameraWeight) / weight, -reach, reach);
  return { x: along('x', (arena.width - FIELD.width) / 2), y: along('y', (arena.height - FIELD.height) / 2) };
}

/** Where it was a tick ago. */
export function previousCameraOn(players: readonly Gunner[], setting: Setting): Vector {
  const earlier = players.map(({ previousX: x, previousY: y, cameraWeight }) => ({ x, y, cameraWeight }));
  return cameraOn(earlier, setting);
}

/**
 * The nearest place that keeps a player on one screen with a partner who stands. It only ever stops someone who
 * stands. The fallen hold nobody back: the camera leaves them, and they are drawn along at the screen's edge.
 */
export function onScreen(place: Vector, player: Gunner, { arena }: Setting, partner?: Gunner): Vector {
  const scrolls = arena.width > FIELD.width || arena.height > FIELD.height;
  if (!scrolls || !partner?.isStanding) return place;
  const leashes = 1 + (player.isStanding ? 1 : player.cameraWeight);
  const along = (axis: keyof Vector): number =>
    clamp(place[axis], partner[axis] - leashes * LEASH[axis], partner[axis] + leashes * LEASH[axis]);
  return { x: along('x'), y: along('y') };
}
