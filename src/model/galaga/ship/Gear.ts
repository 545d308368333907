import { distance, type Vector } from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import type { StageKind } from '../kinds';
import type { ShipSurroundings, Surroundings } from '../Surroundings';
import { GEAR } from '../tuning';
import { Meter } from './Meter';
import type { Ship } from './Ship';

/** What a ship's modules do of their own accord, as it makes kills and begins stages. */
export class Gear {
  private readonly flak = new Meter();
  private readonly arc = new Meter();
  private readonly foundry = new Meter();
  private isDynamoSpent = false;

  beginStage(field: ShipSurroundings, ship: Ship, kind: StageKind): void {
    this.isDynamoSpent = false;
    if (kind === 'mothership') ship.raiseShield(field, ship.traits.duelShieldHits);
  }

  /** Of any kill that pays, so that what a mothership hatches cannot be farmed for bombs or shields. */
  salvageKill(field: ShipSurroundings, ship: Ship): void {
    const { traits, player, position } = ship;
    if (this.foundry.add(traits.bombsPerKill) && ship.bombsLeft < traits.bombBays) {
      ship.equip('bomb');
      field.emit({ type: 'gearGained', position, kind: 'bomb' }, ship);
    }
    if (!this.isDynamoSpent && player.chain.multiplier >= GEAR.dynamoMultiplier)
      this.isDynamoSpent = ship.raiseShield(field, traits.chainShieldHits);
  }

  /** Only of a kill by the gun itself, or one shot would clear a whole formation. */
  spreadKill(field: Surroundings, ship: Ship, { x, y }: Vector): void {
    const position = { x, y };
    if (this.flak.add(ship.traits.flakPerKill)) field.addSlivers(ship, position, GEAR.flakAnglesDegrees);
    if (!this.arc.add(ship.traits.arcsPerKill)) return;
    const next = leastBy(field.quarry, (fighter) => distance(fighter, position));
    if (next === undefined || distance(next, position) > GEAR.arcReachPx) return;
    field.emit({ type: 'arcJumped', position, to: next.position }, ship);
    next.takeHit(field, 1, ship);
  }
}
