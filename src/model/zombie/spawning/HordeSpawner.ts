import { rotate, type Vector } from '../../core/geometry';
import type { Arena } from '../Arena';
import type { ZombieKind } from '../kinds';
import { HORDE } from '../tuning';
import type { Scaling } from '../zombies/Zombie';
import { minutesOf, Spawner } from './Spawner';

/** Horde: an ever thicker stream from all four sides. */
export class HordeSpawner extends Spawner {
  /** The sides are a long walk away, so the first zombies are already on their way. */
  constructor(arena: Arena) {
    super();
    const { count, fromPx, toPx } = HORDE.opening;
    for (let placed = 0; placed < count * arena.party.crowdFactor; placed++) {
      const offset = { x: arena.random.between(fromPx, toPx), y: 0 };
      this.place('frail', rotate(offset, arena.random.between(0, 360)), arena);
    }
  }

  protected get mostZombies(): number {
    return HORDE.mostZombies;
  }

  protected plan(arena: Arena): void {
    const { random, ticks } = arena;
    const pickKind = (): ZombieKind =>
      random.chance(HORDE.oddOneOdds) ? random.pick(HORDE.oddOnes) : 'frail';
    this.planStream(HORDE.perSecond + HORDE.perSecondEachMinute * minutesOf(ticks), pickKind, arena);
  }

  /** Unequal speeds draw the crowd out into packs and stragglers. */
  protected scaling({ random, ticks }: Arena): Scaling {
    const minutes = minutesOf(ticks);
    return {
      healthFactor: 1 + HORDE.healthEachMinuteSquared * minutes * minutes,
      speedFactor: random.between(1 - HORDE.paceSpread, 1 + HORDE.paceSpread),
    };
  }

  protected entrance({ random, mode: { arena } }: Arena): Vector {
    const side = random.pick([-0.5, 0.5]);
    const along = random.between(-0.5, 0.5);
    const [x, y] = random.chance(0.5) ? [side, along] : [along, side];
    return { x: Math.round(x * arena.width), y: Math.round(y * arena.height) };
  }
}
