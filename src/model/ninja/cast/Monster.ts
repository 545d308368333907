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

  /** Its prey is the player or, in a race, whoever is nearest. None if it has no prey that it can get to. */
  private waysToPrey({ level, player, targets }: Surroundings): Direction[] {
    const { map, settings, pathsToPlayer, pathsToTargets } = level;
    const { cell } = this;
    let prey = this.sensesPlayer && map.connects(cell, player.cell) ? player.cell : null;
    for (const { cell: target } of settings.race ? targets : []) {
      if (!this.senses(target, level) || !map.connects(cell, target)) continue;
      if (prey === null || map.squaredDistance(cell, target) < map.squaredDistance(cell, prey)) prey = target;
    }
    if (prey === null) return [];
    return (prey === player.cell ? pathsToPlayer : pathsToTargets).waysToward(cell, prey);
  }
}
