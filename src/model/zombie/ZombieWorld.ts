import type { Json } from '../core/Json';
import { Random } from '../core/Random';
import { SnapshotCodec } from '../core/SnapshotCodec';
import { formatTicks, TICKS_PER_SECOND } from '../core/time';
import type { Outcome, RunSummary, World } from '../core/World';
import { Arena } from './Arena';
import { rulesOfMode } from './modes';
import { Player } from './Player';
import { Shop, type Offer } from './shop/Shop';
import { HordeSpawner } from './spawning/HordeSpawner';
import type { Spawner } from './spawning/Spawner';
import { StreetSpawner } from './spawning/StreetSpawner';
import { Tally } from './Tally';
import { Arsenal } from './weapons/Arsenal';
import { Bullet } from './weapons/Bullet';
import { Grenade } from './weapons/Grenade';
import { Laser } from './weapons/Laser';
import { Minigun } from './weapons/Minigun';
import { Turret } from './weapons/Turret';
import { Weapon } from './weapons/Weapon';
import type { ZombieEvent } from './ZombieEvent';
import type { ZombieInput } from './ZombieInput';
import { BigBoss } from './zombies/BigBoss';
import { MiniBoss } from './zombies/MiniBoss';
import { Spit } from './zombies/Spit';
import { Spitter } from './zombies/Spitter';
import { Zombie } from './zombies/Zombie';

const REASONS = { overrun: 'The dead caught up with you.', abandoned: 'You ended the run.' } as const;

/** One run of Zombie Escape. The arena holds what is in play, the spawner feeds it, and the shop stops both. */
export class ZombieWorld implements World<ZombieInput, ZombieEvent> {
  readonly arena: Arena;
  readonly spawner: Spawner;
  readonly shop = new Shop();
  ending: keyof typeof REASONS | null = null;

  constructor(seed: number, mode: string, rulesVersion?: number) {
    this.arena = new Arena(seed, rulesOfMode(mode, rulesVersion));
    this.spawner = mode === 'horde' ? new HordeSpawner(this.arena) : new StreetSpawner();
  }

  static restore(snapshot: Json): ZombieWorld {
    return codec.decode(snapshot, ZombieWorld);
  }

  get player(): Player {
    return this.arena.player;
  }

  get offers(): Offer[] {
    return this.shop.offers(this.arena);
  }

  /** All cash earned, spent or not. */
  get score(): number {
    return this.arena.tally.earned;
  }

  get level(): number {
    return 1;
  }

  get outcome(): Outcome {
    return this.ending === null ? 'playing' : 'lost';
  }

  /** The time in play, in whole seconds as a stopwatch shows them. */
  get clock(): string {
    const { ticks } = this.arena;
    return formatTicks(ticks - (ticks % TICKS_PER_SECOND));
  }

  get summary(): RunSummary {
    const { kills, bossKills, spent } = this.arena.tally;
    return {
      reason: this.ending === null ? 'The run is still going.' : REASONS[this.ending],
      figures: [
        { label: 'Survived', value: this.clock },
        { label: 'Kills', value: String(kills) },
        { label: 'Bosses', value: String(bossKills) },
        { label: 'Spent', value: `$${spent}` },
      ],
    };
  }

  step(input: ZombieInput): readonly ZombieEvent[] {
    if (this.ending !== null) return [];
    if (input.endRun === true) this.ending = 'abandoned';
    else this.play(input);
    if (this.ending !== null) this.arena.emit({ type: 'gameOver' });
    return this.arena.takeEvents();
  }

  snapshot(): Json {
    return codec.encode(this);
  }

  private play(input: ZombieInput): void {
    const { arena, shop, player } = this;
    if (input.buy !== null) shop.sell(input.buy, arena);
    if (input.gun !== null) player.arsenal.choose(input.gun, arena);
    if (input.toggleShop) shop.toggle(arena);

    if (shop.state !== 'closed') {
      shop.slide();
      return;
    }
    arena.update(input);
    this.spawner.update(arena);
    if (player.lives === 0) this.ending = 'overrun';
  }
}

// prettier-ignore
const codec = new SnapshotCodec({
  ZombieWorld, Arena, Random, Tally, Shop, StreetSpawner, HordeSpawner,
  Player, Arsenal, Weapon, Laser, Minigun, Bullet, Grenade, Turret,
  Zombie, Spitter, Spit, MiniBoss, BigBoss,
});
