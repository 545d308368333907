import { withoutGone } from '../../../core/Entity';
import type { Random } from '../../../core/Random';
import type { Cab } from '../Cab';
import type { Announcer, CareerEvent } from '../CareerEvent';
import type { NightPlan } from '../nights';
import type { Crossing } from '../road/Crossing';
import type { Road } from '../road/Road';
import { CHASER, CROSSING, ROAD, SIGHT, TRAFFIC } from '../tuning';
import { Bus } from './Bus';
import { Chaser } from './Chaser';
import { Crosser } from './Crosser';
import type { Fixture } from './fixtures';
import { carriagewayOf, closesRoad, hasRoom, isOncoming, LANES, type Claim } from './lanes';
import type { Surroundings } from './Surroundings';
import { Vehicle } from './Vehicle';

const FIRST_VEHICLE_PX = 150;

/** Everything that the cab can hit. It brings vehicles on out of sight, and only where they leave a way through. */
export class Traffic implements Surroundings {
  obstacles: (Vehicle | Chaser | Crosser | Fixture)[] = [];
  /** How far the cab has gained on each stream since its last vehicle. Below 0 the stream is overtaking it. */
  private gainedPx = { along: 0, oncoming: 0 };
  private ticksToChaser: number = CHASER.firstTicks;

  constructor(
    private readonly gapShare: number,
    readonly cab: Cab,
    private readonly road: Road,
    readonly random: Random,
    private readonly events: Announcer,
  ) {
    this.obstacles.push(...road.takeFixtures());
    for (let ahead = FIRST_VEHICLE_PX; ahead < ROAD.aheadPx; ahead += this.gapPx)
      this.admit(cab.y - ahead, 1);
  }

  get plan(): NightPlan {
    return this.road.plan;
  }

  get crossings(): readonly Crossing[] {
    return this.road.crossings;
  }

  get claims(): Claim[] {
    return this.obstacles.map(({ claim }) => claim);
  }

  get chaser(): Chaser | undefined {
    return this.obstacles.findLast((obstacle) => obstacle instanceof Chaser);
  }

  private get gapPx(): number {
    return this.plan.gapPx * this.gapShare;
  }

  update(isHunted: boolean): void {
    this.obstacles.push(...this.road.takeFixtures());
    for (const obstacle of this.obstacles) obstacle.update(this);
    this.obstacles = withoutGone(this.obstacles);
    this.feedStreams();
    this.feedCrossings();
    this.hunt(isHunted);
  }

  emit(event: CareerEvent): void {
    this.events.emit(event);
  }

  private feedStreams(): void {
    const { cab, gainedPx, gapPx, random } = this;
    gainedPx.along += cab.speed - TRAFFIC.flowSpeed;
    if (gainedPx.along >= gapPx || gainedPx.along <= -gapPx * TRAFFIC.overtakingGapShare) {
      const isGaining = gainedPx.along > 0;
      this.admit(isGaining ? cab.y - ROAD.aheadPx : cab.y + ROAD.behindPx, 1);
      gainedPx.along = gapPx * random.between(-0.5, 0.5);
    }

    if (this.plan.layout !== 'twoWay') return;
    gainedPx.oncoming += cab.speed + TRAFFIC.flowSpeed * TRAFFIC.oncomingSpeedShare;
    if (gainedPx.oncoming < gapPx * TRAFFIC.oncomingGapShare) return;
    this.admit(cab.y - ROAD.aheadPx, -1);
    gainedPx.oncoming = gapPx * random.between(-1, 1);
  }

  /** A vehicle that finds no lane stays away. */
  private admit(y: number, heading: 1 | -1): void {
    const { plan, random, obstacles, claims } = this;
    const kind = random.pick(plan.vehicles);
    const lanes = kind === 'bus' ? [0, LANES.length - 1] : LANES;
    if (this.crossings.some((crossing) => Math.abs(crossing.y - y) < 2 * CROSSING.reachPx)) return;

    for (const lane of random.shuffled(lanes)) {
      if (isOncoming(lane, plan.layout) !== heading < 0) continue;
      const vehicle =
        kind === 'bus' ? new Bus(lane, y, heading, random) : new Vehicle(kind, lane, y, heading, random);
      if (!hasRoom(vehicle, claims) || closesRoad(vehicle, claims, carriagewayOf(lane, plan.layout)))
        continue;
      obstacles.push(vehicle);
      return;
    }
  }

  private feedCrossings(): void {
    for (const { y, carDue } of this.crossings) {
      const isNear = this.cab.y - y < 2 * ROAD.aheadPx && y - this.cab.y < ROAD.behindPx;
      if (carDue !== null && isNear) this.obstacles.push(new Crosser(y, carDue, this.random.integer(0, 5)));
    }
  }

  private hunt(isHunted: boolean): void {
    const { chaser, cab } = this;
    if (chaser?.isSolid === true && chaser.state !== 'leaving') {
      if (!isHunted && chaser.state === 'closing' && chaser.y > cab.y + SIGHT.behindPx) chaser.giveUp();
    } else if (!isHunted) {
      this.ticksToChaser = CHASER.firstTicks;
    } else if (--this.ticksToChaser <= 0) {
      this.obstacles.push(new Chaser(cab));
      this.ticksToChaser = CHASER.everyTicks;
    }
  }
}
