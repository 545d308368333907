import type { Vector } from '../../core/geometry';
import { secondsToTicks } from '../../core/time';
import type { Arena } from '../Arena';
import { FIELD, NIGHT, STREET, SURVIVAL } from '../tuning';
import type { Scaling } from '../zombies/Zombie';
import { minutesOf, Spawner } from './Spawner';

const NIGHTFALL_TICK = secondsToTicks(NIGHT.fromSeconds);

/** Survival: a fixed timetable from the right, and from nightfall a stream on top of it that never stops growing. */
export class StreetSpawner extends Spawner {
  protected get mostZombies(): number {
    return SURVIVAL.mostZombies;
  }

  protected plan(arena: Arena): void {
    const { random, ticks } = arena;
    const everySeconds = SURVIVAL.zombieEverySeconds / arena.party.crowdFactor;
    if (this.isTimeToWarn('normal', { fromSeconds: SURVIVAL.zombieEverySeconds, everySeconds }, arena)) {
      this.warnOf(random.chance(SURVIVAL.strongOdds) ? 'strong' : 'normal', arena);
    }

    if (ticks === NIGHTFALL_TICK) arena.emit({ type: 'nightFell' });
    if (ticks < NIGHTFALL_TICK) return;
    const perSecond = NIGHT.extraPerSecond + NIGHT.extraPerSecondEachMinute * minutesOfNight(arena);
    this.planStream(perSecond, () => random.pick(NIGHT.kinds), arena);
  }

  protected entrance({ random }: Arena): Vector {
    return { x: FIELD.width / 2, y: random.integer(-STREET.entryReachPx, STREET.entryReachPx) };
  }

  protected scaling(arena: Arena): Scaling {
    const minutes = minutesOfNight(arena);
    return {
      healthFactor: 1 + NIGHT.healthEachMinuteSquared * minutes * minutes,
      speedFactor: 1 + NIGHT.paceEachMinute * minutes,
    };
  }
}

function minutesOfNight({ ticks }: Arena): number {
  return Math.max(0, minutesOf(ticks - NIGHTFALL_TICK));
}
