import type { Entity } from '../../core/Entity';
import { DIRECTIONS, OPPOSITE, type Direction } from '../map/Direction';
import type { Level } from '../map/Level';
import type { Walker } from '../stealth/Beat';
import { WANDER } from '../tuning';
import { Character } from './Character';
import { OCCUPANT } from './Occupancy';
import type { Quarry, Surroundings } from '../Surroundings';

/** A copy. It wanders until it senses a player, and never shares a cell with another of its kind. */
export abstract class NPC extends Character implements Entity {
  isGone = false;
  sensesPlayer = false;
  private restTicks = 0;

  abstract get kind(): 'monster' | 'target';
  abstract get senseCells(): number;

  protected get occupant(): number {
    return OCCUPANT[this.kind];
  }

  protected get blockedBy(): number {
    return this.occupant | OCCUPANT.wall;
  }

  protected abstract ticksPerCell(level: Level): number;

  protected react(surroundings: Surroundings): void {
    const { players, level } = surroundings;
    let senses = false;
    for (const player of players) senses ||= this.notices(player, level);
    if (senses && !this.sensesPlayer) surroundings.emitAt(`${this.kind}Alerted`, this.cell);
    this.sensesPlayer = senses;
  }

  protected notices(player: Quarry, level: Level): boolean {
    return !player.isHidden && this.senses(player.cell, level);
  }

  /** In a straight line, through walls. */
  protected senses(cell: number, { map }: Level): boolean {
    return map.squaredDistance(this.cell, cell) <= this.senseCells * this.senseCells;
  }

  protected openWays(surroundings: Surroundings): Direction[] {
    return DIRECTIONS.filter((way) => this.openingToward(way, surroundings) !== null);
  }

  protected walk(direction: Direction, surroundings: Surroundings): boolean {
    return this.step(direction, this.ticksPerCell(surroundings.level), surroundings);
  }

  /** To the open cell that is farthest from the nearest threat, if that is any farther than here. */
  protected stepAway(threats: readonly number[], ticks: number, surroundings: Surroundings): void {
    const { level, random } = surroundings;
    const distanceFrom = (cell: number): number =>
      Math.min(...threats.map((threat) => level.map.squaredDistance(cell, threat)));
    const distanceAfter = (way: Direction): number =>
      distanceFrom(level.map.neighbour(this.cell, way) ?? this.cell);

    const open = this.openWays(surroundings);
    const farthest = Math.max(...open.map(distanceAfter));
    if (farthest <= distanceFrom(this.cell)) return;
    this.step(random.pick(open.filter((way) => distanceAfter(way) === farthest)), ticks, surroundings);
  }

  /** The little of itself that a `Beat` may steer. */
  protected walkerIn(surroundings: Surroundings): Walker {
    return {
      cell: this.cell,
      facing: this.facing,
      face: (direction) => void (this.facing = direction),
      walk: (ways) => this.stepAlong(ways, this.ticksPerCell(surroundings.level), surroundings),
    };
  }

  /** Mostly straight on, with a rest now and then, and back only from a dead end. */
  protected wander(surroundings: Surroundings): void {
    const { random } = surroundings;
    if (this.restTicks > 0 && --this.restTicks > 0) return;
    const open = this.openWays(surroundings);
    if (open.length === 0 || random.chance(WANDER.restOdds)) {
      this.restTicks = WANDER.restTicks;
      return;
    }
    const onward = open.filter((way) => way !== OPPOSITE[this.facing]);
    const keepsOn = open.includes(this.facing) && !random.chance(WANDER.turnOdds);
    this.walk(keepsOn ? this.facing : random.pick(onward.length > 0 ? onward : open), surroundings);
  }
}
