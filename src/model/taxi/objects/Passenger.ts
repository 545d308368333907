import { distance, type Vector } from '../../core/geometry';
import type { Camera } from '../Camera';
import type { Priority } from '../kinds';
import { fareCents } from '../money';
import type { Booking } from '../routes/Route';
import type { Surroundings } from '../Surroundings';
import { PERSON, TRIP } from '../tuning';
import { Person } from './Person';
import type { TripEndFlag } from './TripEndFlag';

/** `hailing` is on the way to a taxi that has stopped; `following` is on foot after a wreck. */
type PassengerState = 'waiting' | 'hailing' | 'missed' | 'riding' | 'following' | 'leaving' | 'arrived';

export class Passenger extends Person {
  state: PassengerState = 'waiting';
  /** Caught in the rain with no umbrella. */
  isSoaked = false;
  /** Where they are walking to, once they have paid. */
  flag: TripEndFlag | null = null;

  constructor(readonly booking: Booking) {
    super(booking);
  }

  get kind(): 'passenger' {
    return 'passenger';
  }

  get priority(): Priority {
    return this.isSoaked ? 1 : this.booking.priority;
  }

  get fareCents(): number {
    return fareCents(this.booking.yDistance, this.priority);
  }

  get isForHire(): boolean {
    return this.state === 'waiting' || this.state === 'hailing';
  }

  override get isVisible(): boolean {
    return this.state !== 'riding' && this.state !== 'arrived';
  }

  setHailing(isHailing: boolean, street: Surroundings): void {
    if (isHailing && this.state === 'waiting') street.emit({ type: 'hailed', position: this.position });
    this.state = isHailing ? 'hailing' : 'waiting';
  }

  board(): void {
    this.state = 'riding';
  }

  leaveFor(flag: TripEndFlag): void {
    this.state = 'leaving';
    this.flag = flag;
  }

  override throwOut(position: Vector): void {
    super.throwOut(position);
    this.state = 'following';
  }

  override update(street: Surroundings): void {
    this.isSoaked = street.weather.isRaining && !this.booking.hasUmbrella;
    if (this.recover()) return;
    if (this.state === 'riding') this.moveTo(street.taxi);
    else if (this.state === 'hailing') this.walkToward(street.taxi);
    else if (this.state === 'following') this.follow(street);
    else if (this.flag !== null) this.walkToFlag(this.flag);
    else this.standBy(street);
  }

  protected override isOutOfPlay(camera: Camera): boolean {
    if (this.state === 'riding' || this.state === 'following') return false;
    return this.state === 'arrived' || camera.isFarBehind(this);
  }

  /** Someone whom the taxi left standing in the road goes back to where they were. */
  private standBy(street: Surroundings): void {
    this.walkToward(this.booking);
    const isOutOfReach = street.taxi.isDriving && street.taxi.y < this.y - TRIP.hailingPx;
    if (this.state !== 'waiting' || !isOutOfReach) return;
    this.state = 'missed';
    street.emit({ type: 'passengerMissed', position: this.position });
  }

  private follow({ driver, taxi }: Surroundings): void {
    const isDriverAboard = driver.state !== 'walking';
    if (isDriverAboard || distance(this, driver) > PERSON.followingGapPx) this.walkToward(driver);
    if (isDriverAboard && distance(this, taxi) <= PERSON.boardingPx) this.board();
  }

  /** Straight off the road first, and then along the pavement. */
  private walkToFlag(flag: TripEndFlag): void {
    this.walkToward(this.x === flag.x ? flag : { x: flag.x, y: this.y });
    if (distance(this, flag) === 0) this.state = 'arrived';
  }
}
