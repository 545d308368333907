import { Random } from '../../core/Random';
import type { Difficulty } from '../../core/RunOptions';
import { secondsToTicks, TICKS_PER_SECOND } from '../../core/time';
import type { TaxiInput } from '../TaxiInput';
import { Cab } from './Cab';
import type { Announcer } from './CareerEvent';
import { keepApart, resolveContacts } from './contacts';
import { bayAt } from './fares/Bay';
import { Meter } from './fares/Meter';
import type { CabSpec } from './kinds';
import type { Stats } from './Stats';
import type { NightPlan } from './nights';
import { Road } from './road/Road';
import { Traffic } from './traffic/Traffic';
import { CAREER, CHASER, DIFFICULTY, LAST_FARE, PICKUPS, SHAVE } from './tuning';

export interface NightSetup {
  readonly number: number;
  readonly plan: NightPlan;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly spec: CabSpec;
}

/** In whole fives. */
export function rentOf({ rentCents }: NightPlan, difficulty: Difficulty): number {
  return Math.round((rentCents * DIFFICULTY[difficulty].rentShare) / 500) * 500;
}

/** One try at one night. It keeps the order of a tick, and the clock. */
export class Night {
  readonly number: number;
  readonly rentCents: number;
  readonly cab: Cab;
  readonly road: Road;
  readonly traffic: Traffic;
  readonly meter: Meter;
  ticks = 0;
  ticksLeft: number;
  /** `lastFare` is the finale's ride, after the rent is made. */
  stage: 'open' | 'lastFare' | 'passed' | 'failed' = 'open';

  constructor(
    { number, plan, seed, difficulty, spec }: NightSetup,
    readonly stats: Stats,
    readonly events: Announcer,
  ) {
    const { gapShare, patienceShare, extraBody } = DIFFICULTY[difficulty];
    const seeds = new Random(seed);
    this.number = number;
    this.rentCents = rentOf(plan, difficulty);
    this.ticksLeft = secondsToTicks(plan.seconds);
    this.cab = new Cab({ ...spec, body: spec.body + extraBody }, events);
    this.road = new Road(plan, spec.fareShare, seeds.fork());
    this.traffic = new Traffic(gapShare, this.cab, this.road, seeds.fork(), events);
    this.meter = new Meter(this.cab, patienceShare, stats, events);
    if (plan.aboard !== undefined)
      this.meter.begin(this.road.book(plan.aboard.passenger, bayAt(0, 'right'), plan.aboard.blocks));
  }

  get plan(): NightPlan {
    return this.road.plan;
  }

  get isOver(): boolean {
    return this.stage === 'passed' || this.stage === 'failed';
  }

  get hasRent(): boolean {
    return this.meter.cents >= this.rentCents;
  }

  /** That the takings so far would earn. */
  get stars(): number {
    return CAREER.stars.filter((share) => this.meter.cents >= share * this.rentCents).length;
  }

  step(input: TaxiInput): void {
    const { meter, hasRent } = this;
    this.ticks++;
    this.move(input, this.plan.isHunted === true || meter.ride?.temperament.isFollowed === true);
    resolveContacts(this, this.traffic.obstacles, input.invincible === true);
    this.rewardDaring();
    this.collect();
    meter.update(this.road);
    this.stats.countTick(meter.ride !== null);
    if (this.hasRent && !hasRent) this.events.emit({ type: 'rentMade' });
    this.keepTime();
  }

  /** Once the night is over, the cab rolls to a halt and the city carries on. */
  windDown(): void {
    this.move({ x: 0, y: Math.sign(Math.max(0, this.cab.speed)) }, false);
    keepApart(this.cab, this.traffic.obstacles);
  }

  private move(input: TaxiInput, isHunted: boolean): void {
    const { cab, road } = this;
    cab.beginTick();
    cab.drive(input, road.surfaceAt(cab));
    road.update(cab.furthestY);
    this.traffic.update(isHunted);
  }

  private rewardDaring(): void {
    const { cab, meter, events } = this;
    const { chaser } = this.traffic;
    if (chaser?.isJustShaken === true) {
      meter.add(CHASER.bountyCents);
      cab.refuel(cab.spec.shaveRefillTicks);
      this.stats.countChaserShaken();
      events.emit({ type: 'chaserShaken', position: chaser.position, cents: CHASER.bountyCents });
    }

    const hasRunRed = this.road.crossings.some(
      ({ y, light }) => light === 'red' && cab.previousY > y && cab.y <= y,
    );
    if (!hasRunRed || cab.speed < SHAVE.leastSpeed) return;
    cab.refuel(cab.spec.shaveRefillTicks);
    meter.feel('redLight');
    events.emit({ type: 'ranRedLight', position: cab.position });
  }

  private collect(): void {
    const { cab } = this;
    const pickup = this.road.takePickupAt(cab);
    if (pickup === undefined) return;
    const { kind, x, y } = pickup;
    if (kind === 'cash') this.meter.add(PICKUPS.cashCents);
    else if (kind === 'fuel') cab.refuel(PICKUPS.fuelTicks);
    else cab.repair();
    this.events.emit({ type: 'collected', position: { x, y }, kind });
  }

  /** A ride that is under way when the clock runs out is still finished, and paid. */
  private keepTime(): void {
    if (this.stage === 'lastFare') return this.awaitOwner();
    if (this.ticksLeft > 0) this.countDown();
    if (this.ticksLeft > 0 || this.meter.ride !== null) return;

    if (!this.hasRent) this.stage = 'failed';
    else if (this.plan.hasLastFare) this.callLastFare();
    else this.stage = 'passed';
  }

  private countDown(): void {
    const seconds = --this.ticksLeft / TICKS_PER_SECOND;
    if (seconds === 0) this.road.close();
    else if (Number.isInteger(seconds) && seconds <= CAREER.countdownSeconds)
      this.events.emit({ type: 'clockTicked' });
  }

  private callLastFare(): void {
    this.stage = 'lastFare';
    this.ticksLeft = LAST_FARE.waitTicks;
    this.road.placeOwner();
    this.events.emit({ type: 'lastFareCalled' });
  }

  /** She waits only so long, though if driven past she is found further on. Once aboard, there is one chance. */
  private awaitOwner(): void {
    const { meter, road } = this;
    if (meter.ride !== null) this.ticksLeft = 0;
    else if (meter.hasDeliveredOwner) this.stage = 'passed';
    else if (this.ticksLeft === 0) this.stage = 'failed';
    else {
      if (road.fares.length === 0) road.placeOwner();
      this.countDown();
    }
  }
}
