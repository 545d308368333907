import { distance } from '../../../core/geometry';
import type { Battlefield } from '../../Battlefield';
import { Brute } from '../../fighters/Brute';
import type { Fighter } from '../../fighters/Fighter';
import { MERGING } from '../tuning';
import { Hazard } from './Hazard';

interface Couple {
  readonly first: Fighter;
  readonly second: Fighter;
}

/** Neighbours in the formation creep together and become a brute, unless one of them is shot first. */
export class Merging extends Hazard {
  readonly kind = 'merging';
  pairs: Couple[] = [];

  protected act(field: Battlefield): void {
    this.pairs = this.pairs.filter((pair) => !this.conclude(field, pair));
    if (this.ticks % MERGING.everyTicks === 0 && field.team.isAnyFlying) this.pairOff(field);
  }

  private pairOff(field: Battlefield): void {
    const resting = field.quarry.filter(
      (fighter) => fighter.is('formation') && (fighter.kind === 'blue' || fighter.kind === 'red'),
    );
    if (resting.length === 0) return;
    const first = field.random.pick(resting);
    const second = resting.findLast((other) => other !== first && distance(other, first) < MERGING.reachPx);
    if (second === undefined) return;
    first.enter({ name: 'merging', partner: second, pxPerTick: MERGING.pxPerTick });
    second.enter({ name: 'merging', partner: first, pxPerTick: MERGING.pxPerTick });
    this.pairs.push({ first, second });
    field.emit({ type: 'mergeStarted', position: first.position });
  }

  /** Says whether the two are done with, one way or the other. */
  private conclude(field: Battlefield, { first, second }: Couple): boolean {
    const pair = [first, second];
    if (first.isGone || second.isGone) {
      for (const fighter of pair) fighter.enter({ name: 'returning' });
      return true;
    }
    if (distance(first, second) > MERGING.touchPx) return false;
    const brute = new Brute(first.slot);
    brute.jumpTo(first);
    brute.carry(first.cargo ?? second.cargo);
    for (const fighter of pair) fighter.vanish();
    field.addFighter(brute);
    field.emit({ type: 'fightersMerged', position: brute.position });
    brute.launch(field);
    return true;
  }
}
