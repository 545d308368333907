import type { Player } from '../cast/Player';
import { OCCUPANT } from '../cast/Occupancy';
import type { MovingWall } from '../cast/MovingWall';
import type { NinjaWorld } from '../NinjaWorld';
import type { Decoy } from '../stealth/Decoy';
import { Duellist } from '../stealth/Duellist';
import type { Noise } from '../stealth/Noise';
import { NO_SCREENS, type Eye, type Screens } from '../stealth/Sight';
import type { Tracker } from '../stealth/Tracker';
import { TRACKER } from '../stealth/tuning';
import type { WaryTarget } from '../stealth/WaryTarget';
import type { Surroundings } from '../Surroundings';
import { PLAYER } from '../tuning';
import type { Ground } from './Ground';
import { emptyStage, imagined } from './rehearsal';

/** How many of her steps ahead a forecast runs. */
export const BEATS = 20;

/** What each is worth avoiding, in steps. */
const COSTS = {
  tracker: 14,
  drummer: 8,
  target: 2,
  footsteps: 24,
  chaser: 25,
  nearMiss: 6,
  touch: 400,
} as const;
/** Those farther off than this are left out. */
const NOTICE_CELLS = 28;
/** For this many steps a chaser is expected to keep coming. */
const CHASE_BEATS = 9;
/** Within each of her steps, the ticks at which the others are looked at. */
const GLANCES = [-1, 9];

export interface Outlook {
  /** Ticks from now until her first step. */
  readonly leadTicks: number;
  /** How fast the others are taken to be, against the truth. */
  readonly tempo: number;
  /** A log that she is thinking of throwing. */
  readonly decoy?: Decoy;
  /** A target that is not worth going for. */
  readonly leaves?: number;
}

/** Where it will be bad to be, and where the targets will be, at each of her coming steps, if nobody notices her. */
export class Forecast {
  /** Each has a figure for every spot of the ground, beat after beat. */
  readonly watched: Float32Array;
  readonly heard: Float32Array;
  readonly blocked: Float32Array;
  readonly prizes: Uint8Array;
  private readonly trackers: Tracker[];
  private readonly targets: WaryTarget[];
  private readonly wanted: WaryTarget[];
  private readonly walls: MovingWall[];
  private readonly decoys: Decoy[];
  private stage: Surroundings;

  constructor(
    world: NinjaWorld,
    private readonly player: Player,
    readonly ground: Ground,
    outlook: Outlook,
  ) {
    const { leadTicks, decoy, leaves } = outlook;
    const { village } = world;
    const size = (BEATS + 2) * ground.cells.length;
    this.watched = new Float32Array(size);
    this.heard = new Float32Array(size);
    this.blocked = new Float32Array(size);
    this.prizes = new Uint8Array(size);

    const isNear = ({ cell }: { cell: number }): boolean =>
      ground.map.squaredDistance(cell, player.cell) <= NOTICE_CELLS * NOTICE_CELLS;
    this.trackers = village.trackers.filter(isNear).map(imagined);
    this.targets = village.waryTargets.filter(isNear).map(imagined);
    this.wanted = this.targets.filter(({ cell }) => cell !== leaves);
    this.walls = village.movingWalls.filter(isNear).map(imagined);
    this.decoys = [...village.tricks.decoys.map(imagined), ...(decoy === undefined ? [] : [decoy])];
    this.stage = { ...emptyStage(world), makeNoise: (noise) => this.carry(noise) };

    for (const tracker of this.trackers)
      if (tracker.duty.name === 'chase') this.markChase(tracker, leadTicks);
    this.run(outlook, village.tricks.scrollTicks);
  }

  /** She counts as being in a cell from half a step before she gets there. */
  private run({ leadTicks, tempo }: Outlook, scrollTicks: number): void {
    let tick = 0;
    for (let beat = 1; beat <= BEATS; beat++) {
      for (const glance of GLANCES) {
        const due = tempo * (leadTicks + (beat - 0.5) * PLAYER.ticksPerCell + glance);
        for (; tick < due; tick++) this.moveAll(tick < scrollTicks);
        this.mark(beat);
      }
    }
  }

  private moveAll(isScrollOpen: boolean): void {
    if (this.stage.isScrollOpen !== isScrollOpen) this.stage = { ...this.stage, isScrollOpen };
    this.stage.occupancy.clear();
    this.stage.occupancy.addAll(this.walls, OCCUPANT.wall);
    for (const wall of this.walls) wall.update(this.stage);
    for (const target of this.targets) target.update(this.stage);
    for (const tracker of this.trackers) tracker.update(this.stage);
    for (const decoy of this.decoys) if (!decoy.isGone) decoy.update(this.stage);
  }

  private carry(noise: Noise): void {
    for (const listener of [...this.trackers, ...this.targets]) listener.hear(noise, this.stage.level);
  }

  private mark(beat: number): void {
    const screens = this.walls.length === 0 ? NO_SCREENS : new Set(this.walls.map(({ cell }) => cell));
    const isInSmoke = (beat + 1) * PLAYER.ticksPerCell < this.player.hiddenTicks;
    for (const { stride } of this.walls)
      this.add(this.blocked, beat, [stride.origin, stride.destination], COSTS.touch);
    for (const { cell } of this.wanted) this.add(this.prizes, beat, [cell], 1);
    for (const tracker of this.trackers) {
      const isPrize = tracker instanceof Duellist && tracker.isOffGuard;
      if (isPrize) this.add(this.prizes, beat, [tracker.cell], 1);
      if (isInSmoke || tracker.duty.name === 'flee') continue;
      if (!isPrize) this.add(this.blocked, beat, [tracker.cell, tracker.stride.destination], COSTS.touch);
      // Nobody cuts it finer than they must.
      for (const near of isPrize ? [] : [beat - 1, beat + 1])
        this.add(this.blocked, near, [tracker.cell], COSTS.nearMiss);
      this.markSight(tracker, beat, screens, COSTS.tracker);
      if (tracker.earCells > 0) this.markEarshot(tracker, beat);
    }
    for (const target of isInSmoke ? [] : this.targets)
      this.markSight(target, beat, screens, target.temper === 'drummer' ? COSTS.drummer : COSTS.target);
  }

  private markSight(eye: Eye, beat: number, screens: Screens, cost: number): void {
    this.add(this.watched, beat, this.stage.level.sight.cellsSeenBy(eye, screens), cost / GLANCES.length);
  }

  private markEarshot({ cell, earCells }: Tracker, beat: number): void {
    this.add(
      this.heard,
      beat,
      this.stage.level.sight.cellsHeardFrom(cell, earCells),
      COSTS.footsteps / GLANCES.length,
    );
  }

  /** A chaser will not go on as he is, but come for her: all that he could get to is bad. */
  private markChase({ cell }: Tracker, leadTicks: number): void {
    const { level, challenge } = this.stage;
    if (this.player.isHidden) return;
    const pace = level.settings.monsterTicks * TRACKER.gaits.run * challenge.run;
    for (const [other, steps] of level.errands.stepsTo(cell)) {
      for (let beat = 1; beat <= CHASE_BEATS; beat++) {
        const reach = 2 + (leadTicks + beat * PLAYER.ticksPerCell) / pace;
        if (steps < reach) this.add(this.blocked, beat, [other], COSTS.chaser * Math.min(3, reach - steps));
      }
    }
  }

  private add(
    figures: Float32Array | Uint8Array,
    beat: number,
    cells: readonly number[],
    amount: number,
  ): void {
    const offset = beat * this.ground.cells.length;
    for (const cell of cells) {
      const spot = this.ground.spotOf(cell);
      if (spot >= 0) figures[offset + spot] = (figures[offset + spot] ?? 0) + amount;
    }
  }
}
