import type { Player } from '../cast/Player';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { PLAYER } from '../tuning';
import type { Stepper } from './ExamMind';

/** With less of a scroll left than so many of her steps, it makes for the next. */
const SPARE_STEPS = 2;

/** Runs down the nearest tracker while a scroll lasts, and is at the next scroll before it ends. */
export class ScrollRunner implements Stepper {
  chooseStep(
    { cell, rechargeTicks }: Player,
    { village, currentLevel }: NinjaWorld,
    lateTicks: number,
  ): NinjaInput {
    const { finder, pathsToTargets } = currentLevel;
    const { scrolls, scrollTicks } = village.tricks;
    const scroll = finder.nearestOf(new Set(scrolls), cell);
    const prey = finder.nearestOf(new Set(village.monsters.map(({ stride }) => stride.destination)), cell);
    const hasTime = scrollTicks - lateTicks > ((scroll?.steps ?? 0) + SPARE_STEPS) * PLAYER.ticksPerCell;
    const goal = hasTime ? prey : scroll;
    if (goal === null) return IDLE;
    const [move = null] = pathsToTargets.waysToward(cell, goal.cell);
    return { ...IDLE, move, dash: hasTime && rechargeTicks === 0 && goal.steps > SPARE_STEPS };
  }
}
