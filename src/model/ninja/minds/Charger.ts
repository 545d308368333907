import type { Pilot } from '../../core/GameRules';
import type { Seat } from '../../core/seats';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { isWaiting } from './rehearsal';

const SMOKE_CELLS = 2;

/** The lazy player: it runs straight at the nearest target, and throws smoke when a monster is close. */
export class Charger implements Pilot<NinjaWorld, NinjaInput> {
  constructor(private readonly seat: Seat = 0) {}

  decide(world: NinjaWorld): NinjaInput {
    if (isWaiting(world)) return IDLE;
    const { village, currentLevel } = world;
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
    const dash = rechargeTicks === 0 && isHidden;
    return { ...IDLE, move, smoke, dash };
  }
}
