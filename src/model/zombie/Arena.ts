import { CollisionDetector } from '../core/CollisionDetector';
import { withoutGone } from '../core/Entity';
import { EventQueue } from '../core/EventQueue';
import { clamp, type Vector } from '../core/geometry';
import { Random } from '../core/Random';
import { distanceToEnter } from './distanceToEnter';
import type { ModeRules } from './modes';
import { Player } from './Player';
import { Stats } from './Stats';
import type { Surroundings } from './Surroundings';
import { BULLET_RADIUS_PX, FIELD } from './tuning';
import type { Bullet } from './weapons/Bullet';
import type { Grenade } from './weapons/Grenade';
import type { Turret } from './weapons/Turret';
import type { ZombieEvent } from './ZombieEvent';
import type { ZombieInput } from './ZombieInput';
import { jostle } from './zombies/jostle';
import type { Spit } from './zombies/Spit';
import type { Zombie } from './zombies/Zombie';

/** Everything that is in play, and the order in which it acts. */
export class Arena implements Surroundings {
  readonly random: Random;
  readonly player: Player;
  readonly events = new EventQueue<ZombieEvent>();
  readonly stats = new Stats();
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
  ) {
    this.random = new Random(seed);
    this.player = new Player(this.mode);
  }

  /** What lies in the middle of the screen. It is a rule, because the pointer aims from it. */
  get camera(): Vector {
    return cameraOn(this.player, this.mode);
  }

  get previousCamera(): Vector {
    return cameraOn({ x: this.player.previousX, y: this.player.previousY }, this.mode);
  }

  /** How far a bullet would fly along the aim before it met a zombie; Infinity if it met none. */
  get clearShotPx(): number {
    const { player } = this;
    return this.zombies.reduce(
      (least, zombie) =>
        Math.min(least, distanceToEnter(player, player.heading, zombie, zombie.radiusPx + BULLET_RADIUS_PX)),
      Infinity,
    );
  }

  /** The player's hits come first, so a zombie that is shot as it reaches the player pays and does no harm. */
  update(input: ZombieInput): void {
    this.ticks++;
    for (const zombie of this.zombies) zombie.beginTick();
    const crowd = new CollisionDetector(this.zombies);

    this.player.update(input, this);
    for (const turret of this.turrets) turret.update(this, crowd);
    for (const bullet of this.bullets) bullet.update(this, crowd);
    for (const grenade of this.grenades) grenade.update(this, crowd);

    jostle(crowd, this.player);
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

  emit(event: ZombieEvent): void {
    this.events.emit(event);
  }

  private removeGone(): void {
    this.zombies = withoutGone(this.zombies);
    this.bullets = withoutGone(this.bullets);
    this.grenades = withoutGone(this.grenades);
    this.turrets = withoutGone(this.turrets);
    this.spits = withoutGone(this.spits);
  }
}

/** It follows a point, but never shows beyond the arena. */
function cameraOn({ x, y }: Vector, { arena }: ModeRules): Vector {
  const reachX = (arena.width - FIELD.width) / 2;
  const reachY = (arena.height - FIELD.height) / 2;
  return { x: clamp(x, -reachX, reachX), y: clamp(y, -reachY, reachY) };
}
