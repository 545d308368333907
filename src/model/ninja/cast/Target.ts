import type { Level } from '../map/Level';
import { TARGET } from '../tuning';
import { NPC } from './NPC';
import type { Surroundings } from '../Surroundings';

/** A copy of Kinkan, the prankster. It only ever thinks one step ahead, so a corner traps it. */
export class Target extends NPC {
  get kind(): 'target' {
    return 'target';
  }

  get senseCells(): number {
    return TARGET.senseCells;
  }

  /** One who senses all round never is. */
  get isUnawares(): boolean {
    return false;
  }

  beCaught(): void {
    this.isGone = true;
  }

  protected ticksPerCell({ settings }: Level): number {
    return settings.targetTicks;
  }

  protected chooseStep(surroundings: Surroundings): void {
    if (this.sensesPlayer) this.flee(surroundings);
    else this.wander(surroundings);
  }

  /** From the nearest of the players that it senses. */
  private flee(surroundings: Surroundings): void {
    const { level, players } = surroundings;
    const sensed = players.filter((player) => this.notices(player, level)).map(({ cell }) => cell);
    this.stepAway(sensed, this.ticksPerCell(level), surroundings);
  }
}
