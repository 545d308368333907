import { distance, type Vector } from '../../../core/geometry';
import { leastBy } from '../../../core/leastBy';
import { PICK_UP } from '../../tuning';
import type { EscapeWorld } from '../EscapeWorld';
import { TASK } from '../tuning';
import { shows, type Glance } from './Glance';

/** Somewhere to be, and how much fear getting there is worth. */
export interface Goal {
  readonly place: Vector;
  readonly pull: number;
}

const FIGHTING_RANGE_PX = 140;
const DETOUR_PX = { onErrand: 90, otherwise: 220 };

/** A fallen partner first; then the task, with detours for cash; and otherwise open ground. */
export function goalOf({ arena, task }: EscapeWorld, { me }: Glance): Goal {
  const { rescue } = arena.firstAid;
  if (rescue?.cost)
    return { place: rescue.fallen, pull: distance(me, rescue.fallen) > PICK_UP.reachPx / 2 ? 0.7 : 0 };

  const place = task?.place ?? null;
  const isLate = arena.overtimeTicks > -900;
  const hurry = isLate ? 0.8 : 0.35;
  const isTending = task?.type === 'generator' || task?.type === 'helicopter';
  const isFetching = task?.type === 'keys' || task?.type === 'door';
  if (place !== null) {
    const away = distance(me, place);
    if (isTending && away > TASK.ringPx && (isLate || !task.isRunning)) return { place, pull: hurry };
    const isOutOfRange = away > FIGHTING_RANGE_PX || !arena.plan.canSee(me, place);
    if (!isTending && !isFetching && isOutOfRange && (isLate || away > 1.5 * FIGHTING_RANGE_PX))
      return { place, pull: hurry };
  }

  const { camera } = arena;
  const cash = leastBy(arena.cash, (each) => (shows(camera, each) ? distance(me, each) : Infinity));
  if (
    cash !== undefined &&
    !(isLate && isFetching) &&
    distance(me, cash) < DETOUR_PX[isFetching ? 'onErrand' : 'otherwise']
  )
    return { place: cash, pull: 0.2 };
  if (place !== null && isFetching) return { place, pull: hurry };
  const home = place ?? arena.plan.placeOf('S');
  return { place: home, pull: distance(me, home) > (isTending ? 30 : 100) ? 0.12 : 0 };
}
