import type { Pilot } from '../../core/GameRules';
import { Random } from '../../core/Random';
import type { Seat } from '../../core/seats';
import { secondsToTicks } from '../../core/time';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { isWaiting } from './rehearsal';

const SMOKE_CELLS = 2;
/** Patrols keep exact time, so without a pause of its own choosing every try would end the same way. */
const LONGEST_PAUSE_TICKS = secondsToTicks(2);

/**
 * The lazy player: it runs straight at the nearest target, and throws smoke when a monster is close. On some tries it
 * dashes whenever it can, and on the others only to get away.
 */
export class Charger implements Pilot<NinjaWorld, NinjaInput> {
  private readonly random: Random;
  private whim = { attempt: '', pauseTicks: 0, alwaysDashes: false };

  constructor(
    seed: number,
    private readonly seat: Seat = 0,
  ) {
    this.random = new Random(seed + seat);
  }

  decide(world: NinjaWorld): NinjaInput {
    if (isWaiting(world)) return IDLE;
    const attempt = `${world.level} ${world.stats.failures}`;
    if (attempt !== this.whim.attempt) {
      const pauseTicks = this.random.integer(0, LONGEST_PAUSE_TICKS);
      this.whim = { attempt, pauseTicks, alwaysDashes: this.random.chance(0.5) };
    }
    if (world.phase.name === 'hunting' && world.attempt.ticks < this.whim.pauseTicks) return IDLE;
    return this.charge(world);
  }

  private charge({ village, currentLevel }: NinjaWorld): NinjaInput {
    const { map, finder, pathsToTargets } = currentLevel;
    const { cell, stride, smokeBombs, isHidden, rechargeTicks } = village.playerIn(this.seat);
    const isPressed = village.monsters.some(
      (monster) => map.squaredDistance(monster.cell, cell) <= SMOKE_CELLS * SMOKE_CELLS,
    );
    const smoke = isPressed && smokeBombs > 0 && !isHidden;
    if (stride.isUnderWay) return { ...IDLE, smoke };

    const quarry = village.duellist === undefined ? village.targets : [...village.targets, village.duellist];
    const nearest = finder.nearestOf(new Set(quarry.map((each) => each.cell)), cell);
    const [move = null] = nearest === null ? [] : pathsToTargets.waysToward(cell, nearest.cell);
    const dash = rechargeTicks === 0 && (this.whim.alwaysDashes || isHidden || village.isAnyoneChased);
    return { ...IDLE, move, smoke, dash };
  }
}
