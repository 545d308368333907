import { EventQueue } from '../../core/EventQueue';
import type { Json } from '../../core/Json';
import { MAX_SEED, Random } from '../../core/Random';
import type { Difficulty } from '../../core/RunOptions';
import { SnapshotCodec } from '../../core/SnapshotCodec';
import { sumOf } from '../../core/sumOf';
import type { Outcome, RunSummary, World } from '../../core/World';
import { moneyOf } from '../money';
import type { TaxiInput } from '../TaxiInput';
import type { CareerEvent } from './CareerEvent';
import { Garage } from './garage/Garage';
import type { PartId } from './garage/parts';
import type { CareerEnding } from './kinds';
import { Stats } from './Stats';
import { Night, rentOf } from './Night';
import { NIGHTS, planOf, type NightPlan } from './nights';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { summarise } from './summarise';
import { CAREER } from './tuning';

/** `closing` is the moment after a night, and `epilogue` the story's last page. */
export type Phase = 'driving' | 'closing' | 'garage' | 'epilogue';

export interface NextNight {
  readonly number: number;
  /** How many nights a career has. */
  readonly of: number;
  readonly plan: NightPlan;
  readonly rentCents: number;
}

/** One try at one night, in place of a career. */
export interface SingleNight {
  readonly number: number;
  readonly plan: NightPlan;
  readonly parts?: readonly PartId[];
}

/** A career: seven nights, with the garage between them. */
export class CareerWorld implements World<TaxiInput, CareerEvent> {
  readonly stats = new Stats();
  readonly garage: Garage;
  readonly isSingleNight: boolean;
  /** The stars of each night that has been passed. */
  readonly stars: number[] = [];
  /** The one being driven, or else the last. */
  night: Night;
  phase: Phase = 'driving';
  phaseTicks = 0;
  retriesLeft: number = CAREER.retries;
  ending: CareerEnding | null = null;
  private readonly events = new EventQueue<CareerEvent>();
  private readonly roadSeed: number;
  private bankedCents = 0;
  /** The best takings of the finished tries at this night, until it is passed. */
  private bestTryCents = 0;

  constructor(
    seed: number,
    readonly difficulty: Difficulty,
    single: SingleNight | null = null,
  ) {
    const seeds = new Random(seed);
    this.roadSeed = seeds.nextSeed();
    this.garage = new Garage(seeds.fork(), this.events, [...(single?.parts ?? [])]);
    this.isSingleNight = single !== null;
    this.night = this.createNight(single ?? { number: 1, plan: planOf(1) });
  }

  static restore(snapshot: Json): CareerWorld {
    return codec.decode(snapshot, CareerWorld);
  }

  /** All the takings, counting only the best try at each night. */
  get score(): number {
    const { stage, meter } = this.night;
    return moneyOf(this.bankedCents + (stage === 'passed' ? 0 : Math.max(this.bestTryCents, meter.cents)));
  }

  get level(): number {
    return this.night.number;
  }

  get outcome(): Outcome {
    if (this.ending === null) return 'playing';
    return this.ending === 'paidOff' || (this.ending === 'practised' && this.night.stage === 'passed')
      ? 'won'
      : 'lost';
  }

  /** Which of the seed's roads is being driven. */
  get roadNumber(): number {
    return this.roadNumberOf(this.night.number);
  }

  get starCount(): number {
    return sumOf(this.stars);
  }

  get clockTicks(): number {
    return this.stats.drivenTicks;
  }

  /** The night that leaving the garage begins. */
  get next(): NextNight {
    const number = Math.min(NIGHTS.length, this.night.number + Number(this.night.stage === 'passed'));
    const plan = planOf(number);
    return { number, of: NIGHTS.length, plan, rentCents: rentOf(plan, this.difficulty) };
  }

  get summary(): RunSummary {
    return summarise(this);
  }

  step(input: TaxiInput): readonly CareerEvent[] {
    if (this.ending !== null) return [];
    this.phaseTicks++;
    if (input.endRun === true) this.end(this.isPaidOff ? 'paidOff' : 'ended');
    else if (this.phase === 'driving') this.drive(input);
    else if (this.phase === 'closing') this.close();
    else if (this.phase === 'garage') this.shop(input);
    else if (input.proceed === true || this.phaseTicks >= CAREER.endingTicks) this.end('paidOff');
    return this.events.takeAll();
  }

  snapshot(): Json {
    return codec.encode(this);
  }

  private get isPaidOff(): boolean {
    return this.stars.length === NIGHTS.length;
  }

  /** Each try at each night has a road of its own. */
  private roadNumberOf(night: number): number {
    return night * (CAREER.retries + 1) + this.retriesLeft;
  }

  private createNight({ number, plan }: Pick<NextNight, 'number' | 'plan'>): Night {
    const seed = (this.roadSeed + this.roadNumberOf(number)) % (MAX_SEED + 1);
    const setup = { number, plan, seed, difficulty: this.difficulty, spec: this.garage.spec };
    return new Night(setup, this.stats, this.events);
  }

  private drive(input: TaxiInput): void {
    const { night } = this;
    night.step(input);
    if (!night.isOver) return;

    const { cents } = night.meter;
    const isPassed = night.stage === 'passed';
    this.bestTryCents = Math.max(this.bestTryCents, cents);
    if (isPassed) {
      this.bankedCents += this.bestTryCents;
      this.bestTryCents = 0;
      this.stars.push(Math.max(1, night.stars));
      this.garage.deposit(Math.max(0, cents - night.rentCents));
      this.garage.restock();
    }
    this.stats.countNight(isPassed);
    this.events.emit({ type: isPassed ? 'nightPassed' : 'nightFailed' });
    this.enter('closing');
  }

  private close(): void {
    this.night.windDown();
    if (this.phaseTicks < CAREER.closingTicks) return;
    if (this.isSingleNight) return this.end('practised');
    if (this.isPaidOff) return this.enter('epilogue');
    if (this.night.stage === 'failed') {
      if (this.retriesLeft === 0) return this.end('repossessed');
      this.retriesLeft--;
    }
    this.enter('garage');
  }

  private shop({ buy, proceed }: TaxiInput): void {
    if (buy !== undefined) this.garage.buy(buy);
    if (proceed !== true) return;
    this.night = this.createNight(this.next);
    this.events.emit({ type: 'nightBegan' });
    this.enter('driving');
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }

  private end(ending: CareerEnding): void {
    this.ending = ending;
    this.events.emit({ type: 'careerEnded', ending });
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, CareerWorld });
