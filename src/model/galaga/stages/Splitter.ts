import type { Battlefield } from '../Battlefield';
import type { Fighter } from '../fighters/Fighter';
import { Splinter } from '../fighters/Splinter';
import { BonusSquad } from '../fighters/BonusSquad';
import { CHALLENGE, SHIP, SPLITTER } from '../tuning';

/** Once a stage, when few enemies are left, makes one of them blink and split in three. */
export class Splitter {
  private host: Fighter | null = null;
  private readonly squad: BonusSquad;

  constructor(stage: number) {
    const round = Math.floor((stage - SPLITTER.fromStage) / CHALLENGE.everyStages);
    const bonus = SPLITTER.bonusPoints[round % SPLITTER.bonusPoints.length] ?? 0;
    this.squad = new BonusSquad(SPLITTER.aimOffsetsPx.length, bonus);
  }

  update(field: Battlefield): void {
    if (!field.team.isAnyFlying) return;
    if (this.host === null) this.chooseHost(field);
    else if (field.fighters.includes(this.host) && this.host.stateTicks >= SPLITTER.blinkTicks) {
      this.split(field, this.host);
    }
  }

  private chooseHost(field: Battlefield): void {
    if (field.fighters.length >= SPLITTER.belowEnemies) return;
    const candidates = field.fighters.filter(
      (fighter) => fighter.is('formation') && (fighter.kind === 'blue' || fighter.kind === 'red'),
    );
    if (candidates.length === 0) return;

    this.host = field.random.pick(candidates);
    this.host.enter({ name: 'splitting' });
    field.emit({ type: 'splitStarted', position: this.host.position });
  }

  private split(field: Battlefield, host: Fighter): void {
    host.vanish();
    field.removeGone();
    field.emit({ type: 'fighterSplit', position: host.position });
    const target = field.team.nextTarget('splinter');
    for (const offsetPx of SPLITTER.aimOffsetsPx) {
      const splinter = new Splinter(null, { squad: this.squad });
      splinter.jumpTo(host);
      if (offsetPx === 0) splinter.carry(host.cargo);
      splinter.dive(field, 'diving', splinter.planDive(field, { x: target.x + offsetPx, y: SHIP.y }));
      field.addFighter(splinter);
    }
  }
}
