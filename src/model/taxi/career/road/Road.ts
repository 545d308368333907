import type { Vector } from '../../../core/geometry';
import type { Random } from '../../../core/Random';
import { contains, type Box } from '../Body';
import { bayAt, isBeyondReverse, type Bay } from '../fares/Bay';
import { fareOf, type Fare } from '../fares/Fare';
import type { Surface } from '../handling';
import type { PassengerKind, Side } from '../kinds';
import type { NightPlan } from '../nights';
import type { Fixture } from '../traffic/fixtures';
import { LAST_FARE, PICKUPS, RIDE, ROAD } from '../tuning';
import type { Crossing } from './Crossing';
import { FEATURES, type Pickup } from './features';

const SIDES: readonly Side[] = ['left', 'right'];

/** A night's road, laid out a block at a time. Its chance is its own, so a seed deals the same road however it is driven. */
export class Road {
  fares: Fare[] = [];
  crossings: Crossing[] = [];
  floods: Box[] = [];
  pickups: Pickup[] = [];
  /** Built, and not yet handed to the traffic. */
  private fixtures: Fixture[] = [];
  private blocksLaid = 0;
  /** The first block that no feature has taken. */
  private freeBlock = 1;
  private isOpen = true;

  constructor(
    readonly plan: NightPlan,
    private readonly meterShare: number,
    private readonly random: Random,
  ) {
    this.update(0);
  }

  private get fareShare(): number {
    return this.plan.fareShare * this.meterShare;
  }

  update(furthestY: number): void {
    for (const crossing of this.crossings) crossing.advance();
    while (furthestY + (this.blocksLaid + 1) * ROAD.blockPx <= ROAD.signedPx) {
      this.forgetBehind(furthestY);
      this.lay(++this.blocksLaid);
    }
    const [nearest] = this.fares;
    if (nearest !== undefined && isBeyondReverse(nearest.from, furthestY))
      this.clearStand(nearest.from.block);
  }

  surfaceAt(point: Vector): Surface {
    if (this.floods.some((flood) => contains(flood, point))) return 'flooded';
    return this.plan.isRaining ? 'wet' : 'dry';
  }

  takeFixtures(): Fixture[] {
    return this.fixtures.splice(0);
  }

  takePickupAt({ x, y }: Vector): Pickup | undefined {
    const taken = this.pickups.find(
      (pickup) => Math.abs(pickup.y - y) <= PICKUPS.reachPx && Math.abs(pickup.x - x) <= PICKUPS.reachPx,
    );
    if (taken !== undefined) this.pickups = this.pickups.filter((pickup) => pickup !== taken);
    return taken;
  }

  clearStand(block: number): void {
    this.fares = this.fares.filter(({ from }) => from.block !== block);
  }

  /** Everyone goes home, and nobody else comes. */
  close(): void {
    this.isOpen = false;
    this.fares = [];
  }

  /** At the furthest stand that is signposted. */
  placeOwner(): void {
    const stand = bayAt(this.blocksLaid, 'right');
    this.fares = [fareOf('owner', stand, LAST_FARE.blocks, 'left', this.fareShare)];
  }

  /** A fare from this stand to either kerb. */
  book(passenger: PassengerKind, from: Bay, blocks: number): Fare {
    return fareOf(passenger, from, blocks, this.random.pick(SIDES), this.fareShare);
  }

  private fillStand(block: number): void {
    const { random } = this;
    const { passengers, rideBlocks = RIDE.blocks } = this.plan;
    if (passengers.length === 0) return;
    const sides = random.chance(RIDE.pairOdds) ? SIDES : [random.pick(SIDES)];
    for (const side of sides) {
      const [passenger, blocks] = [random.pick(passengers), random.integer(...rideBlocks)];
      const fare = this.book(passenger, bayAt(block, side), blocks);
      if (this.isOpen) this.fares.push(fare);
    }
  }

  private lay(block: number): void {
    const { random, plan } = this;
    this.fillStand(block);
    if (block < this.freeBlock) return;
    const feature = FEATURES[random.pick(plan.features)](-(block + 0.5) * ROAD.blockPx, random);
    this.freeBlock = block + (feature.blocks ?? 1);
    this.fixtures.push(...(feature.fixtures ?? []));
    this.crossings.push(...(feature.crossings ?? []));
    this.floods.push(...(feature.floods ?? []));
    this.pickups.push(...(feature.pickups ?? []));
  }

  private forgetBehind(furthestY: number): void {
    const isNear = ({ y }: { readonly y: number }): boolean => y < furthestY + ROAD.blockPx;
    this.crossings = this.crossings.filter(isNear);
    this.floods = this.floods.filter(isNear);
    this.pickups = this.pickups.filter(isNear);
  }
}
