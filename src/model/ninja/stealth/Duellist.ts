import { leastBy } from '../../core/leastBy';
import { Stride } from '../cast/Stride';
import type { Level } from '../map/Level';
import { cellsWith } from '../map/MapDraft';
import { Beat } from './Beat';
import { Tracker } from './Tracker';
import { DUEL, GROUND, NIGHT_CODE } from './tuning';

/** Yoru himself, as a tracker who is also the quarry: he must be touched while he is off his guard, once in each habit. */
export class Duellist extends Tracker {
  touches = 0;

  constructor(cell: number, level: Level) {
    super(cell, level, DUEL.rounds[0]);
  }

  get isOffGuard(): boolean {
    return this.suspicion < DUEL.offGuard;
  }

  /** He vanishes, and comes back on the stepping stone that is farthest from her. */
  beTouched(level: Level, isFree: (cell: number) => boolean): void {
    const breed = DUEL.rounds[++this.touches];
    if (breed === undefined) return this.dispel();
    const { map } = level;
    const places = cellsWith(map, GROUND.stones, NIGHT_CODE.duellist).filter(
      (cell) => isFree(cell) && map.connects(cell, this.cell),
    );
    const place = leastBy(places, (cell) => -map.squaredDistance(cell, this.cell)) ?? this.cell;
    this.breed = breed;
    this.stride = new Stride(place);
    this.beat = new Beat(place, level);
    this.facing = this.beat.heading;
    // With nowhere to go he is on his guard at once, or one touch would count as four.
    this.suspicion = places.length === 0 ? 1 : 0;
    this.take({ name: 'search' });
  }
}
