import { CollisionDetector } from '../core/CollisionDetector';
import { withoutGone } from '../core/Entity';
import { EventQueue } from '../core/EventQueue';
import { add, type Vector } from '../core/geometry';
import type { NonEmpty } from '../core/NonEmpty';
import { Random } from '../core/Random';
import { inputOfSeat, type Seat } from '../core/seats';
import { cameraOn, previousCameraOn } from './camera';
import { distanceToEnter } from './distanceToEnter';
import { FirstAid } from './FirstAid';
import type { ModeRules } from './modes';
import { Player } from './Player';
import type { Surroundings } from './Surroundings';
import { BULLET_RADIUS_PX, type PartyRules } from './tuning';
import type { Bullet } from './weapons/Bullet';
import type { Grenade } from './weapons/Grenade';
import type { Turret } from './weapons/Turret';
import type { Seated, ZombieEvent } from './ZombieEvent';
import { IDLE, type ZombieInput } from './ZombieInput';
import { Scrum } from './zombies/Scrum';
import type { Spit } from './zombies/Spit';
import type { Zombie } from './zombies/Zombie';

/** It carries nothing from one tick to the next, so it is no part of a snapshot, and every arena shares it. */
const crowd = new CollisionDetector<Zombie>();

/** Everything that is in play, and the order in which it acts. */
export class Arena implements Surroundings {
  readonly random: Random;
  /** By seat. */
  readonly players: NonEmpty<Player>;
  readonly firstAid: FirstAid;
  readonly events = new EventQueue<ZombieEvent>();
  zombies: Zombie[] = [];
  bullets: Bullet[] = [];
  grenades: Grenade[] = [];
  turrets: Turret[] = [];
  spits: Spit[] = [];
  /** Time in play, which stands still in the shop. */
  ticks = 0;

  constructor(
    seed: number,
    readonly mode: ModeRules,
    readonly party: PartyRules,
  ) {
    this.random = new Random(seed);
    const [first, second] = party.startOffsets;
    const seated = (seat: Seat, offset: Vector): Player => new Player(seat, add(mode.start, offset), mode);
    this.players = second === undefined ? [seated(0, first)] : [seated(0, first), seated(1, second)];
    this.firstAid = new FirstAid(this.players, party.firstAidKits);
  }

  get camera(): Vector {
    return cameraOn(this.players, this.mode);
  }

  get previousCamera(): Vector {
    return previousCameraOn(this.players, this.mode);
  }

  /** By seat: how far a bullet would fly along the aim before it met a zombie; Infinity if it met none. */
  get clearShotsPx(): number[] {
    return this.players.map((player) =>
      this.zombies.reduce(
        (least, zombie) =>
          Math.min(
            least,
            distanceToEnter(player, player.heading, zombie, zombie.radiusPx + BULLET_RADIUS_PX),
          ),
        Infinity,
      ),
    );
  }

  /** The players' hits come first, so a zombie that is shot as it reaches one pays and does no harm. */
  update(input: ZombieInput): void {
    this.ticks++;
    for (const zombie of this.zombies) zombie.beginTick();
    crowd.track(this.zombies);

    for (const player of this.players) player.update(inputOfSeat(input, player.seat, IDLE), this);
    this.firstAid.update(this);
    for (const turret of this.turrets) turret.update(this, crowd);
    for (const bullet of this.bullets) bullet.update(this, crowd);
    for (const grenade of this.grenades) grenade.update(this, crowd);

    this.jostle();
    for (const zombie of this.zombies) if (!zombie.isGone) zombie.update(this);
    for (const spit of this.spits) spit.update(this);
    this.removeGone();
  }

  holds({ x, y }: Vector): boolean {
    const { width, height } = this.mode.arena;
    return Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2;
  }

  addZombie(zombie: Zombie): void {
    this.zombies.push(zombie);
  }

  addBullet(bullet: Bullet): void {
    this.bullets.push(bullet);
  }

  addGrenade(grenade: Grenade): void {
    this.grenades.push(grenade);
  }

  addTurret(turret: Turret): void {
    this.turrets.push(turret);
  }

  addSpit(spit: Spit): void {
    this.spits.push(spit);
  }

  emit(event: ZombieEvent, about?: Seated): void {
    this.events.emit(about?.seat === 1 ? { ...event, seat: about.seat } : event);
  }

  private jostle(): void {
    const scrum = new Scrum(this.zombies, this.players);
    this.zombies.forEach(({ health }, index) => health <= 0 && scrum.leaveOut(index));
    crowd.forEachNearPair((a, b) => scrum.jostle(a, b));
    scrum.finish();
  }

  private removeGone(): void {
    // A filter of its own is several times as fast, on thousands, as one that serves every class.
    this.zombies = this.zombies.filter(({ health }) => health > 0);
    this.bullets = withoutGone(this.bullets);
    this.grenades = withoutGone(this.grenades);
    this.turrets = withoutGone(this.turrets);
    this.spits = withoutGone(this.spits);
  }
}
