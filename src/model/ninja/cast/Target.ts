import type { Entity } from '../../core/Entity';
import type { Direction } from '../map/Direction';
import type { Level } from '../map/Level';
import { TARGET } from '../tuning';
import { NPC } from './NPC';
import type { Surroundings } from '../Surroundings';

/** A copy of Kinkan, the prankster. It only ever thinks one step ahead, so a corner traps it. */
export class Target extends NPC implements Entity {
  isGone = false;

  get kind(): 'target' {
    return 'target';
  }

  get senseCells(): number {
    return TARGET.senseCells;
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
    const { level, players, random } = surroundings;
    const sensed = players.filter((player) => this.notices(player, level));
    const distanceFrom = (cell: number): number =>
      Math.min(...sensed.map((player) => level.map.squaredDistance(cell, player.cell)));
    const distanceAfter = (way: Direction): number =>
      distanceFrom(level.map.neighbour(this.cell, way) ?? this.cell);

    const open = this.openWays(surroundings);
    const farthest = Math.max(...open.map(distanceAfter));
    if (farthest <= distanceFrom(this.cell)) return;
    this.walk(random.pick(open.filter((way) => distanceAfter(way) === farthest)), surroundings);
  }
}
