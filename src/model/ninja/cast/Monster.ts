import type { Direction } from '../map/Direction';
import type { Level } from '../map/Level';
import { MONSTER } from '../tuning';
import { OCCUPANT } from './Occupancy';
import { NPC } from './NPC';
import type { Surroundings } from '../Surroundings';

/** A copy of Yoru, the tracker. It takes a shortest path to its prey. */
export class Monster extends NPC {
  get kind(): 'monster' {
    return 'monster';
  }

  get senseCells(): number {
    return MONSTER.senseCells;
  }

  dispel(): void {
    this.isGone = true;
  }

  protected ticksPerCell({ settings }: Level): number {
    return settings.monsterTicks;
  }

  protected chooseStep(surroundings: Surroundings): void {
    const { level, random, occupancy } = surroundings;
    const ways = this.waysToPrey(surroundings);
    const open = ways.filter((way) => this.openingToward(way, surroundings) !== null);
    const isWalledOff = (way: Direction): boolean =>
      occupancy.has(level.map.neighbour(this.cell, way) ?? this.cell, OCCUPANT.wall);

    // Picking among equals spreads a pack out.
    if (open.length > 0) this.walk(random.pick(open), surroundings);
    // It waits its turn behind another monster, but a moving wall may be waiting for it to stand aside.
    else if (ways.every(isWalledOff)) this.wander(surroundings);
  }

  /** Its prey is the nearest player or, in a race, whoever is nearest. None if it has no prey that it can get to. */
  private waysToPrey({ level, players, targets }: Surroundings): Direction[] {
    const { map, settings, pathsToPlayers, pathsToTargets } = level;
    const { cell } = this;
    const distanceTo = (other: number): number => map.squaredDistance(cell, other);
    // Between two who are as near it goes by their cells, and so favours neither seat.
    const [player] = players
      .filter((other) => this.notices(other, level) && map.connects(cell, other.cell))
      .sort((a, b) => distanceTo(a.cell) - distanceTo(b.cell) || a.cell - b.cell);
    let prey = player?.cell ?? null;
    for (const { cell: target } of settings.race ? targets : []) {
      if (!this.senses(target, level) || !map.connects(cell, target)) continue;
      if (prey === null || distanceTo(target) < distanceTo(prey)) prey = target;
    }
    if (prey === null) return [];
    return (prey === player?.cell ? pathsToPlayers[player.seat] : pathsToTargets).waysToward(cell, prey);
  }
}
