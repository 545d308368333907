import { secondsToTicks } from '../../core/time';
import { CODE, SPAWN } from '../tuning';
import type { Animate } from './Animate';
import { OCCUPANT } from './Occupancy';
import type { Surroundings } from '../Surroundings';

/** Releases a set number of monsters or targets, one after each interval. */
export class SpawnPoint implements Animate {
  released = 0;
  waitedTicks = 0;

  constructor(
    readonly cell: number,
    /** The map code of what it releases. */
    readonly releases: number,
  ) {}

  update(surroundings: Surroundings): void {
    const { spawnCount, spawnEvery, spawnAfter } = surroundings.level.settings;
    if (this.released === spawnCount || surroundings.catches < spawnAfter) return;
    // The catch that it has waited for lets the first one out at once.
    if (spawnAfter > 0 && this.released === 0) this.waitedTicks = secondsToTicks(spawnEvery);
    if (++this.waitedTicks < secondsToTicks(spawnEvery) || !this.isClear(surroundings)) return;
    this.waitedTicks = 0;
    this.released++;
    surroundings.spawn(this.releases, this.cell);
    surroundings.occupancy.add(
      this.cell,
      this.releases === CODE.monster ? OCCUPANT.monster : OCCUPANT.target,
    );
    surroundings.emitAt('spawned', this.cell);
  }

  /** A monster never appears on top of a player, who would have no chance. */
  private isClear({ occupancy, level, players }: Surroundings): boolean {
    if (this.releases === CODE.target) return !occupancy.has(this.cell, OCCUPANT.target | OCCUPANT.wall);
    const clearance = SPAWN.monsterClearanceCells;
    const isFar = players.every(
      ({ cell }) => level.map.squaredDistance(this.cell, cell) > clearance * clearance,
    );
    return isFar && !occupancy.has(this.cell, OCCUPANT.monster | OCCUPANT.wall);
  }
}
