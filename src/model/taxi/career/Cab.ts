import { clamp } from '../../core/geometry';
import type { TaxiInput } from '../TaxiInput';
import { Body, gapAcross, gapAlong } from './Body';
import type { Announcer } from './CareerEvent';
import { pedalOf, roll, steer, type Motion, type Surface } from './handling';
import type { CabSpec } from './kinds';
import { BAY, CAB, CRASH } from './tuning';

/** The player's cab: how it moves, its boost and its bodywork. */
export class Cab extends Body implements Motion {
  state: 'driving' | 'doorOpen' | 'towed' = 'driving';
  heldTicks = 0;
  /** The crashes that it can still take. */
  body: number;
  fuelTicks: number;
  isBoosting = false;
  isBraking = false;
  surface: Surface = 'dry';
  /** After a crash, how much longer another cannot happen. */
  safeTicks = 0;
  /** How much longer the door or the tow truck holds it. */
  waitTicks = 0;
  furthestY: number = CAB.start.y;

  constructor(
    readonly spec: CabSpec,
    private readonly events: Announcer,
  ) {
    super({ ...CAB.start, width: CAB.width, length: CAB.length });
    this.body = spec.body;
    this.fuelTicks = spec.tankTicks / 2;
  }

  get kerbGapPx(): number {
    return Math.min(this.x - CAB.minX, CAB.maxX - this.x);
  }

  get canCrash(): boolean {
    return this.state === 'driving' && this.safeTicks === 0;
  }

  drive(input: TaxiInput, surface: Surface): void {
    if (this.state !== 'driving') return this.wait();
    if (this.safeTicks > 0) this.safeTicks--;
    if (surface === 'flooded' && this.surface !== surface)
      this.events.emit({ type: 'splashed', position: this.position });
    this.surface = surface;

    const pedal = pedalOf(input, this.fuelTicks >= (this.isBoosting ? 1 : CAB.leastBoostTicks));
    this.isBraking = pedal === 'brake';
    this.burn(pedal === 'boost');
    roll(this, pedal, this.spec, surface);
    steer(this, input.x, this.spec, surface);
    this.furthestY = Math.min(this.furthestY, this.y);
    if (this.y < this.furthestY + CAB.reversePx) return;
    this.y = this.furthestY + CAB.reversePx;
    this.speed = 0;
  }

  refuel(ticks: number): void {
    this.fuelTicks = Math.min(this.spec.tankTicks, this.fuelTicks + ticks);
  }

  repair(): void {
    this.body = Math.min(this.spec.body, this.body + 1);
  }

  openDoor(): void {
    this.halt('doorOpen', BAY.doorTicks);
  }

  /** With no body left, it waits for the tow truck. */
  crash(damage: number): void {
    this.body = Math.max(0, this.body - damage);
    this.speed *= CRASH.speedKept;
    this.safeTicks = CRASH.safeTicks;
    if (this.body === 0) this.halt('towed', CRASH.towTicks);
  }

  /** Takes the shortest way out of something that it has run into. */
  backOutOf(other: Body): void {
    const [across, along] = [gapAcross(this, other), gapAlong(this, other)];
    if (across > along) {
      const way = Math.sign(this.x - other.x) || 1;
      this.x = clamp(this.x - way * across, CAB.minX, CAB.maxX);
      this.drift = way * CRASH.bouncePx;
    } else if (this.y > other.y) {
      this.y -= along;
      this.speed = Math.min(this.speed, Math.max(0, other.speed));
    } else {
      this.y += along;
      this.speed = Math.max(this.speed, 0);
    }
  }

  private burn(isBoosting: boolean): void {
    if (isBoosting && !this.isBoosting) this.events.emit({ type: 'boostLit', position: this.position });
    this.isBoosting = isBoosting;
    this.refuel(isBoosting ? -1 : this.spec.trickleTicks);
  }

  private halt(state: 'doorOpen' | 'towed', ticks: number): void {
    this.state = state;
    this.waitTicks = ticks;
    this.speed = this.drift = this.heldTicks = 0;
    this.isBoosting = false;
  }

  private wait(): void {
    if (--this.waitTicks > 0) return;
    if (this.state === 'towed') this.body = this.spec.body;
    this.state = 'driving';
  }
}
