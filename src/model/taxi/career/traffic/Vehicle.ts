import { clamp } from '../../../core/geometry';
import type { Random } from '../../../core/Random';
import { gapAcross, gapAlong, type Body, type Box } from '../Body';
import { approach } from '../handling';
import type { VehicleKind } from '../kinds';
import { CROSSING, ROAD, TRAFFIC, VEHICLES } from '../tuning';
import { Roadworks } from './fixtures';
import { areLinked, carriagewayOf, closesRoad, hasRoom, laneBit, laneX } from './lanes';
import { Obstacle } from './Obstacle';
import type { Surroundings } from './Surroundings';

/** Held up this much below its own pace, a driver looks for another lane. */
const HELD_UP_SHARE = 0.75;

/** Ordinary traffic. It keeps its distance, stops at lights, signals before it changes lane, and leaves a way through. */
export class Vehicle extends Obstacle {
  /** Picks its colour. */
  readonly paint: number;
  /** The lane that it is signalling for or moving to; its own otherwise. */
  nextLane: number;
  isBraking = false;
  protected wantedSpeed: number;
  private readonly cruisingSpeed: number;
  private readonly strayPx: number;
  private signalTicks = 0;
  private ticksToLook = 0;

  /** `heading` is 1 up the road, and -1 down it. */
  constructor(
    readonly kind: VehicleKind,
    private lane: number,
    y: number,
    readonly heading: 1 | -1,
    random: Random,
  ) {
    const { width, length, speed, strayPx } = VEHICLES[kind];
    const stray = random.integer(-strayPx, strayPx);
    super({ x: laneX(lane) + stray, y, width, length });
    this.strayPx = stray;
    this.nextLane = lane;
    this.paint = random.integer(0, 5);
    this.cruisingSpeed = this.wantedSpeed =
      random.between(speed[0], speed[1]) * (heading > 0 ? 1 : TRAFFIC.oncomingSpeedShare);
    this.speed = heading * this.cruisingSpeed;
  }

  override get isHeavy(): boolean {
    return VEHICLES[this.kind].isHeavy;
  }

  override get lanes(): number {
    return this.isSolid ? laneBit(this.lane) | laneBit(this.nextLane) : 0;
  }

  /** -1 while it signals left, 1 right, and 0 otherwise. */
  get signal(): number {
    return this.nextLane - this.lane;
  }

  protected override steer(street: Surroundings): void {
    if (--this.ticksToLook <= 0) this.look(street);
    const pace = Math.abs(this.speed);
    this.isBraking = this.wantedSpeed < pace - TRAFFIC.acceleration || this.wantedSpeed === 0;
    this.speed =
      this.heading *
      approach(pace, this.wantedSpeed, this.isBraking ? TRAFFIC.braking : TRAFFIC.acceleration);
    if (this.signal !== 0) this.changeLane(street);
  }

  protected look(street: Surroundings): void {
    const { cab, plan, random } = street;
    const behindCab = this.speedBehind(cab);
    const inLane = Math.min(this.cruisingSpeed, behindCab, this.speedInLane(street));
    this.ticksToLook = TRAFFIC.lookEveryTicks;
    if (behindCab === 0 && this.wantedSpeed > 0) street.emit({ type: 'honked', position: this.position });
    const forLights = this.speedForLights(street);
    this.wantedSpeed = Math.min(inLane, forLights, this.speedForWayThrough(street, forLights < Infinity));
    if (this.signal !== 0) return;

    const mustMerge = street.obstacles.some(
      (other) => other instanceof Roadworks && !hasRoom(this, [other.claim]),
    );
    const isRestless = !this.isHeavy && random.chance(TRAFFIC.lookEveryTicks / plan.restlessTicks);
    if (mustMerge || isRestless || inLane < this.cruisingSpeed * HELD_UP_SHARE)
      this.signalFor(this.lane + random.pick([-1, 1]), street, mustMerge);
  }

  protected override isOutOfPlay(cab: Surroundings['cab']): boolean {
    return super.isOutOfPlay(cab) || this.y < cab.furthestY - ROAD.aheadPx - ROAD.behindPx;
  }

  private isBehind(other: Box): boolean {
    return (this.y - other.y) * this.heading > 0;
  }

  private speedWithRoom(roomPx: number, leaderSpeed: number): number {
    const pace =
      Math.max(0, leaderSpeed * this.heading) + (roomPx - TRAFFIC.followingPx) * TRAFFIC.speedPerPx;
    return pace < TRAFFIC.braking ? 0 : pace;
  }

  /** Even a bike that has room stays back, or it would draw level and pin the cab against the kerb. */
  private speedBehind(leader: Readonly<Body>): number {
    const isInLane = Math.abs(leader.x - laneX(this.lane)) < TRAFFIC.inLanePx;
    const isInLine = this.isBehind(leader) && (isInLane || gapAcross(this, leader) < 2);
    return isInLine ? this.speedWithRoom(gapAlong(this, leader), leader.speed) : Infinity;
  }

  private speedInLane({ obstacles }: Surroundings): number {
    const { lanes } = this;
    let speed = Infinity;
    for (const other of obstacles) {
      if (this.isBehind(other) && (other.lanes & lanes) !== 0)
        speed = Math.min(speed, this.speedWithRoom(gapAlong(this, other), other.speed));
    }
    return speed;
  }

  /** One that is already over the line drives on. */
  private speedForLights({ crossings }: Surroundings): number {
    for (const { y, light } of crossings) {
      const roomPx = (this.y - y) * this.heading - CROSSING.reachPx - this.length / 2;
      if (light !== 'green' && roomPx > 0 && roomPx < ROAD.blockPx / 2) return this.speedWithRoom(roomPx, 0);
    }
    return Infinity;
  }

  /**
   * In a line of vehicles that would close the road, it drops back from the one ahead. It stops for that only at a
   * red light, which will change: stopping for roadworks could jam the road for good.
   */
  private speedForWayThrough({ claims, plan }: Surroundings, isAtLights: boolean): number {
    const carriageway = carriagewayOf(this.lane, plan.layout);
    let speed = Infinity;
    for (const other of claims) {
      if (this.isBehind(other) && (other.lanes & carriageway) !== 0 && areLinked(this, other))
        speed = Math.min(speed, Math.abs(other.speed) * HELD_UP_SHARE);
    }
    if (speed === Infinity || !closesRoad(this, claims, carriageway)) return Infinity;
    return isAtLights ? speed : Math.max(speed, TRAFFIC.crawlingSpeed);
  }

  private signalFor(lane: number, { claims, plan }: Surroundings, mustMerge: boolean): void {
    const carriageway = carriagewayOf(this.lane, plan.layout);
    const { x, y, width, length } = this;
    const moved = { x, y, width, length, speed: this.speed, lanes: laneBit(lane) };
    if ((moved.lanes & carriageway) === 0 || !hasRoom(moved, claims)) return;

    // On a road of two lanes, one vehicle astride them cannot be helped; it only needs them both to itself.
    const astride = { ...moved, lanes: this.lanes | moved.lanes };
    const isAlone = !claims.some(
      (other) => other !== this && (other.lanes & carriageway) !== 0 && areLinked(astride, other),
    );
    if (!mustMerge && !isAlone && closesRoad(astride, claims, carriageway)) return;
    this.nextLane = lane;
    this.signalTicks = TRAFFIC.signalTicks;
  }

  private changeLane({ cab }: Surroundings): void {
    const toGoPx = laneX(this.nextLane) + this.strayPx - this.x;
    const isWaiting = this.signalTicks-- > 0 || this.wouldCutUp(cab, toGoPx);
    this.drift = isWaiting ? 0 : clamp(toGoPx, -TRAFFIC.sidewaysSpeed, TRAFFIC.sidewaysSpeed);
    if (Math.abs(toGoPx) > 0.01) return;
    this.lane = this.nextLane;
    this.drift = 0;
  }

  /** Once under way it stops only for a cab that is right beside it. */
  private wouldCutUp(cab: Readonly<Body>, toGoPx: number): boolean {
    const isInTheWay = (cab.x - this.x) * toGoPx > 0 && gapAcross(this, cab) < Math.abs(toGoPx);
    const closingPx = this.drift === 0 ? Math.abs(cab.speed - this.speed) * TRAFFIC.cutInTicks : 0;
    return isInTheWay && gapAlong(this, cab) < closingPx + 2;
  }
}
