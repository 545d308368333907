import type { Battlefield } from '../Battlefield';
import { Dreadnought } from '../motherships/Dreadnought';
import { Hive } from '../motherships/Hive';
import { Oracle } from '../motherships/Oracle';
import { MOTHERSHIP, TEAM } from '../tuning';
import type { Stage } from './Stage';

const ORDER = [Hive, Dreadnought, Oracle] as const;

/** A duel with one mothership. The three take turns, tougher each time round. */
export class MothershipStage implements Stage {
  readonly kind = 'mothership';
  private hasBegun = false;

  constructor(readonly number: number) {}

  update(field: Battlefield): void {
    if (this.hasBegun) return;
    this.hasBegun = true;

    const earlierDuels = Math.floor(this.number / MOTHERSHIP.everyStages) - 1;
    const toughness = 1 + MOTHERSHIP.healthGrowth * Math.floor(earlierDuels / ORDER.length);
    const teamFactor = field.team.isPair ? TEAM.mothershipHealthFactor : 1;
    field.addMothership(new (ORDER[earlierDuels % ORDER.length] ?? Hive)(toughness * teamFactor));
  }

  isBeaten(field: Battlefield): boolean {
    return field.mothership === null && field.fighters.length === 0;
  }
}
