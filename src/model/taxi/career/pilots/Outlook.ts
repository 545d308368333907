import { clamp } from '../../../core/geometry';
import type { Hands } from '../../../core/standIns/Mind';
import type { TaxiInput } from '../../TaxiInput';
import type { Bay } from '../fares/Bay';
import type { Temperament } from '../fares/passengers';
import { biteOf, pedalOf, roll, steer, type Motion, type Pedal, type Surface } from '../handling';
import type { CabSpec } from '../kinds';
import type { Night } from '../Night';
import { BAY, CAB, RIDE, ROAD, SHAVE } from '../tuning';
import { islandBefore, nextBay } from './errands';
import { inputOf, pedalFor, wheelFor, type Manoeuvre, type Pace, type Stop } from './manoeuvres';
import { sightingsIn, type Sighting } from './sightings';

const HORIZON_TICKS = 44;
const STRIDE_TICKS = 2;
const BERTH = { acrossPx: 3, alongPx: 6 };
const SHAVING = { gapPx: 8, lookPx: 200 };
const STOP_ERROR_PX = 12;
/** It makes for the kerb between these distances from a bay. */
const PULLING_IN = { fromPx: 560, byPx: 240 };

/** What things are worth, in pixels of progress. The first six are for each stride, and the last three for each pixel. */
const WORTH = {
  crash: -400,
  brush: -80,
  shave: 5,
  ram: 25,
  prize: 4,
  water: -3,
  kerbside: 25,
  offKerb: -1.3,
  wrongBranch: -2,
  swerve: -0.04,
};

/** A moment at which the cab would be level with something, whatever its line. */
interface Meeting {
  readonly tick: number;
  readonly seen: Sighting;
}

interface Run {
  readonly pace: Pace;
  readonly speeds: readonly number[];
  readonly meetings: readonly Meeting[];
  readonly progressPx: number;
}

interface Pull {
  readonly urgency: number;
  readonly hasBranch: boolean;
}

export interface Option extends Manoeuvre {
  readonly worth: number;
}

/**
 * The road as one driver sees it at one moment, and what would come of each thing that they might do.
 * A pace decides what the cab draws level with and when, and a line how near it then is, so each is worked out once.
 */
export class Outlook {
  private readonly spec: CabSpec;
  private readonly tips: Temperament['tips'];
  /** Where the cab will be when a new plan takes over. */
  private readonly start: Motion;
  private readonly surface: Surface;
  private readonly sightings: readonly Sighting[];
  private readonly bay: Bay | undefined;
  private readonly stop: Stop | null;

  constructor(
    private readonly night: Night,
    private readonly hands: Hands<TaxiInput>,
    private readonly rams: boolean,
  ) {
    const { cab, meter, road } = night;
    const { x, y, speed, drift, heldTicks, spec } = cab;
    this.spec = spec;
    this.tips = meter.ride?.temperament.tips ?? {};
    this.start = { x, y, speed, drift, heldTicks };
    for (const [tick, input] of hands.pending.slice(cab.waitTicks).entries()) {
      roll(this.start, pedalOf(input, tick < cab.fuelTicks), spec, cab.surface);
      steer(this.start, input.x, spec, cab.surface);
    }
    this.surface = road.surfaceAt(this.start);
    this.sightings = sightingsIn(night, hands);
    this.bay = nextBay(night);
    const isGentle = this.tips.hardBraking !== undefined;
    this.stop = this.bay === undefined ? null : { y: hands.misjudge(this.bay.y, STOP_ERROR_PX), isGentle };
  }

  /** Anything worth this much beats slowing down, which then need not be tried. */
  get fairWorth(): number {
    return (this.spec.topSpeed * HORIZON_TICKS) / 2;
  }

  get mayBoost(): boolean {
    const { cab } = this.night;
    const leastTicks = this.hands.delay + (cab.isBoosting ? STRIDE_TICKS : cab.spec.tankTicks / 3);
    return this.hands.remembersTool() && cab.fuelTicks > leastTicks && (this.tips.boost ?? 0) >= 0;
  }

  /** Each line at each pace. The paces must be alike enough to steer alike. */
  optionsAt(paces: readonly Pace[]): Option[] {
    const runs = paces.map((pace) => this.runAt(pace));
    const pull = this.pullOfBay();
    const options: Option[] = [];
    for (const x of this.lines()) {
      const path = this.pathTo(x, runs[0]?.speeds ?? []);
      const forLine =
        this.worthOfEndingAt(path.at(-1) ?? x, pull) + WORTH.swerve * Math.abs(x - this.start.x);
      for (const run of runs) options.push({ x, pace: run.pace, worth: forLine + this.worthOf(run, path) });
    }
    return options;
  }

  inputsOf({ x, pace }: Manoeuvre, ticks: number): TaxiInput[] {
    const { spec, surface } = this;
    const motion = this.startAfresh();
    const inputs: TaxiInput[] = [];
    for (let tick = 0; tick < ticks; tick++) {
      const wheel = wheelFor(motion, x, biteOf(spec, surface));
      inputs.push(inputOf(wheel, this.rollOn(motion, pace, tick)));
      steer(motion, wheel, spec, surface);
    }
    return inputs;
  }

  /** Straight on, each lane, each kerb, and a hair to either side of whatever is next to be passed. */
  private lines(): number[] {
    const { start } = this;
    const lines = [start.x, CAB.minX, ...ROAD.lanesX, CAB.maxX];
    for (const { role, x, y, width } of this.sightings) {
      if (role !== 'shavable' || y > start.y + CAB.length || y < start.y - SHAVING.lookPx) continue;
      if (this.rams) lines.push(x);
      const offsetPx = (width + CAB.width) / 2 + SHAVING.gapPx;
      if (x - offsetPx >= CAB.minX) lines.push(x - offsetPx);
      if (x + offsetPx <= CAB.maxX) lines.push(x + offsetPx);
    }
    return lines;
  }

  private startAfresh(): Motion {
    const { x, y, speed, drift, heldTicks } = this.start;
    return { x, y, speed, drift, heldTicks };
  }

  private isBoostingAt(tick: number, pace: Pace): boolean {
    return pace === 'boost' && tick + this.hands.delay < this.night.cab.fuelTicks;
  }

  private rollOn(motion: Motion, pace: Pace, tick: number): Pedal {
    const isEmpty = pace === 'boost' && !this.isBoostingAt(tick, pace);
    const pedal = pedalFor(motion, isEmpty ? 'full' : pace, this.stop, this.spec);
    roll(motion, pedal, this.spec, this.surface);
    return pedal;
  }

  private runAt(pace: Pace): Run {
    const motion = this.startAfresh();
    const speeds: number[] = [];
    const meetings: Meeting[] = [];
    for (let tick = 0; tick < HORIZON_TICKS; tick++) {
      this.rollOn(motion, pace, tick);
      speeds.push(motion.speed);
      if (tick % STRIDE_TICKS !== 0) continue;
      const elapsed = tick + 1 + this.hands.delay;
      for (const seen of this.sightings) {
        const alongPx = Math.abs(seen.y - seen.speed * elapsed - motion.y) - (seen.length + CAB.length) / 2;
        if (alongPx <= BERTH.alongPx && elapsed >= seen.fromTick) meetings.push({ tick, seen });
      }
    }
    return { pace, speeds, meetings, progressPx: this.start.y - motion.y };
  }

  /** The cab's x on each tick, until it has settled on the line. */
  private pathTo(lineX: number, speeds: readonly number[]): number[] {
    const { spec, surface } = this;
    const motion = this.startAfresh();
    const bite = biteOf(spec, surface);
    const path: number[] = [];
    for (const speed of speeds) {
      const wheel = wheelFor(motion, lineX, bite);
      motion.speed = speed;
      steer(motion, wheel, spec, surface);
      path.push(motion.x);
      if (wheel === 0 && motion.drift === 0) break;
    }
    return path;
  }

  private worthOf({ pace, speeds, meetings, progressPx }: Run, path: readonly number[]): number {
    const shaveWorth = (this.tips.shave ?? 0) < 0 ? -WORTH.shave : WORTH.shave;
    let worth = progressPx;
    for (const { tick, seen } of meetings) {
      const x = path[Math.min(tick, path.length - 1)] ?? this.start.x;
      const gapPx =
        Math.abs(seen.x + seen.drift * (tick + 1 + this.hands.delay) - x) - (seen.width + CAB.width) / 2;
      if (gapPx >= this.spec.shavePx) continue;
      const isFast = (speeds[tick] ?? 0) >= SHAVE.leastSpeed;
      if (seen.isLight === true && this.rams && this.isBoostingAt(tick, pace))
        worth += gapPx < 0 ? WORTH.ram : 0;
      else if (seen.role === 'prize') worth += gapPx < 0 && isFast ? WORTH.prize : 0;
      else if (seen.role === 'water') worth += gapPx < 0 && isFast && pace !== 'boost' ? WORTH.water : 0;
      // The sooner a crash, the less chance there is of thinking again before it.
      else if (gapPx < BERTH.acrossPx)
        worth += (gapPx < 0 ? WORTH.crash : WORTH.brush) * (1 - tick / HORIZON_TICKS);
      else if (seen.role === 'shavable' && isFast) worth += shaveWorth;
    }
    return worth;
  }

  /** How much being at the bay's kerb matters just now, from 0 to 1, and whether a fork must be taken for it. */
  private pullOfBay(): Pull {
    const { bay, start, night } = this;
    if (bay === undefined) return { urgency: 0, hasBranch: false };
    const { fromPx, byPx } = PULLING_IN;
    const urgency = clamp((fromPx - (start.y - bay.y)) / (fromPx - byPx), 0, 1);
    return { urgency, hasBranch: islandBefore(bay, night) !== undefined };
  }

  private worthOfEndingAt(x: number, { urgency, hasBranch }: Pull): number {
    const offKerbPx = Math.abs(x - (this.bay?.x ?? x));
    const isSightseeing =
      this.tips.kerbside !== undefined && Math.min(x - CAB.minX, CAB.maxX - x) < RIDE.kerbsidePx;
    return (
      WORTH.offKerb * urgency * offKerbPx +
      (hasBranch ? WORTH.wrongBranch * Math.max(0, offKerbPx - BAY.reachPx) : 0) +
      (isSightseeing ? WORTH.kerbside : 0)
    );
  }
}
