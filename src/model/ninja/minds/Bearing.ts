import { NearestFinder } from '../map/NearestFinder';
import { Pathfinder } from '../map/Pathfinder';
import type { TileMap } from '../map/TileMap';

/** The autopilot's way to a far target. It aims at where the target was, so that one search serves the whole walk. */
export class Bearing {
  private readonly finder: NearestFinder;
  private readonly paths: Pathfinder;
  private aim: number | null = null;
  private targetsLeft = 0;

  constructor(
    readonly map: TileMap,
    /** Within this many steps of its aim it aims again, since the target will have moved. */
    private readonly nearSteps: number,
  ) {
    this.finder = new NearestFinder(map);
    this.paths = new Pathfinder(map);
  }

  update(player: number, targets: readonly number[]): void {
    const isFar = this.aim !== null && this.stepsFrom(player) > this.nearSteps;
    if (isFar && targets.length === this.targetsLeft) return;
    this.targetsLeft = targets.length;
    this.aim = this.finder.nearestOf(new Set(targets), player)?.cell ?? null;
  }

  /** Infinite with nothing to aim at. */
  stepsFrom(cell: number): number {
    return this.aim === null ? Infinity : (this.paths.stepsBetween(cell, this.aim) ?? Infinity);
  }
}
