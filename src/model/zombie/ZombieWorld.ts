import type { Json } from '../core/Json';
import { SnapshotCodec } from '../core/SnapshotCodec';
import { formatTicks, TICKS_PER_SECOND } from '../core/time';
import type { Outcome, RunSummary, World } from '../core/World';
import { Arena } from './Arena';
import { rulesOfMode } from './modes';
import { Player } from './Player';
import { Shop, type Offer } from './shop/Shop';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { createSpawner } from './spawning/createSpawner';
import type { Spawner } from './spawning/Spawner';
import { summarise, type Ending } from './summarise';
import type { ZombieEvent } from './ZombieEvent';
import type { ZombieInput } from './ZombieInput';

/** One run of Zombie Escape. The arena holds what is in play, the spawner feeds it, and the shop stops both. */
export class ZombieWorld implements World<ZombieInput, ZombieEvent> {
  readonly arena: Arena;
  readonly spawner: Spawner;
  readonly shop = new Shop();
  ending: Ending | null = null;

  constructor(seed: number, mode: string, rulesVersion?: number) {
    this.arena = new Arena(seed, rulesOfMode(mode, rulesVersion));
    this.spawner = createSpawner(this.arena);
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
    return this.arena.stats.earned;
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
    return summarise(this);
  }

  step(input: ZombieInput): readonly ZombieEvent[] {
    if (this.ending !== null) return [];
    this.ending = input.endRun === true ? 'abandoned' : this.play(input);
    if (this.ending !== null) this.arena.emit({ type: 'gameOver' });
    return this.arena.events.takeAll();
  }

  snapshot(): Json {
    return codec.encode(this);
  }

  private play(input: ZombieInput): Ending | null {
    const { arena, shop, player } = this;
    if (input.buy !== null) shop.sell(input.buy, arena);
    if (input.gun !== null) player.arsenal.choose(input.gun, arena);
    if (input.toggleShop) shop.toggle(arena);

    if (shop.state !== 'closed') {
      shop.slide();
      return null;
    }
    arena.update(input);
    this.spawner.update(arena);
    return player.lives === 0 ? 'overrun' : null;
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, ZombieWorld });
