import type { Battlefield } from '../Battlefield';
import type { MothershipKind } from '../kinds';
import { Angler } from '../motherships/Angler';
import { Crusher } from '../motherships/Crusher';
import { Dreadnought } from '../motherships/Dreadnought';
import { Firebird } from '../motherships/Firebird';
import { Hive } from '../motherships/Hive';
import { Oracle } from '../motherships/Oracle';
import { Queen } from '../motherships/Queen';
import { Serpent } from '../motherships/Serpent';
import type { Temper } from '../motherships/Temper';
import { TEAM } from '../tuning';
import type { Stage } from './Stage';

const CLASSES = {
  hive: Hive,
  dreadnought: Dreadnought,
  oracle: Oracle,
  crusher: Crusher,
  angler: Angler,
  firebird: Firebird,
  serpent: Serpent,
  queen: Queen,
};

/** A duel with one mothership. */
export class MothershipStage implements Stage {
  readonly kind = 'mothership';
  private hasBegun = false;

  constructor(
    readonly number: number,
    private readonly foe: MothershipKind,
    private readonly temper: Temper,
  ) {}

  update(field: Battlefield): void {
    if (this.hasBegun) return;
    this.hasBegun = true;
    const health = this.temper.health * (field.team.isPair ? TEAM.mothershipHealthFactor : 1);
    field.addMothership(new CLASSES[this.foe]({ ...this.temper, health }));
  }

  isBeaten(field: Battlefield): boolean {
    return field.mothership === null && field.fighters.length === 0;
  }
}
