import { Character } from '../cast/Character';
import { OCCUPANT } from '../cast/Occupancy';
import type { Level } from '../map/Level';
import type { Prey, Surroundings } from '../Surroundings';
import { reaches, type Noise } from './Noise';
import { RIVAL } from './tuning';

/** Yoru himself, in a race. He harms nobody and nobody notices him: he walks to the nearest target, and takes it. */
export class Rival extends Character {
  /** Whom he is after. */
  quarry: Prey | null = null;
  /** A log that he has taken for a copy. */
  lure: number | null = null;
  busyTicks: number = RIVAL.headStartTicks;

  hear(noise: Noise, { map }: Level): void {
    if (noise.kind === 'log' && reaches(noise, this.cell, map)) this.lure = noise.cell;
  }

  catches({ stride }: Character): boolean {
    return this.busyTicks === 0 && stride.meets(this.stride);
  }

  tieUp(): void {
    this.busyTicks = RIVAL.tyingTicks;
    this.quarry = null;
  }

  /** He gets in nobody's way. */
  protected get occupant(): number {
    return 0;
  }

  protected get blockedBy(): number {
    return OCCUPANT.wall;
  }

  protected react({ level, targets }: Surroundings): void {
    if (this.busyTicks > 0) this.busyTicks--;
    if (this.quarry?.isGone === false) return;
    const nearest = level.finder.nearestOf(new Set(targets.map(({ cell }) => cell)), this.cell);
    this.quarry = targets.find(({ cell }) => cell === nearest?.cell) ?? null;
  }

  protected chooseStep(surroundings: Surroundings): void {
    const { level, challenge } = surroundings;
    const goal = this.lure ?? this.quarry?.cell;
    if (this.busyTicks > 0 || goal === undefined) return;
    const ways = level.pathsToTargets.waysToward(this.cell, goal);
    if (ways.length === 0 && this.lure !== null) {
      this.lure = null;
      this.tieUp();
    }
    this.stepAlong(ways, Math.ceil(level.settings.rivalTicks * challenge.rival), surroundings);
  }
}
