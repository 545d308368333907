import type { Json } from '../core/Json';
import type { RunOptions } from '../core/RunOptions';
import { inputOfSeat } from '../core/seats';
import { SnapshotCodec } from '../core/SnapshotCodec';
import { formatTicks, TICKS_PER_SECOND } from '../core/time';
import type { Outcome, RunSummary, World } from '../core/World';
import { Arena } from './Arena';
import { rulesOfMode } from './modes';
import type { Player } from './Player';
import type { Customer } from './shop/Customer';
import { Shop } from './shop/Shop';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { createSpawner } from './spawning/createSpawner';
import type { Spawner } from './spawning/Spawner';
import { totalOf } from './Stats';
import { summarise, type Ending } from './summarise';
import { PARTIES } from './tuning';
import type { ZombieEvent } from './ZombieEvent';
import { IDLE, type ZombieInput } from './ZombieInput';

/** One run of Zombie Escape. The arena holds what is in play, the spawner feeds it, and the shop stops both. */
export class ZombieWorld implements World<ZombieInput, ZombieEvent> {
  readonly arena: Arena;
  readonly spawner: Spawner;
  readonly shop: Shop;
  ending: Ending | null = null;

  constructor(seed: number, mode: string, rulesVersion?: number, seats: RunOptions['seats'] = 1) {
    this.arena = new Arena(seed, rulesOfMode(mode, rulesVersion), PARTIES[seats]);
    this.shop = new Shop(this.arena);
    this.spawner = createSpawner(this.arena);
  }

  static restore(snapshot: Json): ZombieWorld {
    return codec.decode(snapshot, ZombieWorld);
  }

  /** The first seat's, who in a run for one is the only one. */
  get player(): Player {
    return this.arena.players[0];
  }

  /** The first seat's too. */
  get customer(): Customer {
    return this.shop.customers[0];
  }

  /** All cash earned, spent or not. */
  get score(): number {
    return totalOf('earned', this.arena.players);
  }

  get kills(): number {
    return totalOf('kills', this.arena.players);
  }

  get level(): number {
    return 1;
  }

  get outcome(): Outcome {
    return this.ending === null ? 'playing' : 'lost';
  }

  get clockTicks(): number {
    return this.arena.ticks;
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
    const { arena, shop } = this;
    for (const customer of shop.customers) {
      const { player } = customer;
      const intents = inputOfSeat(input, player.seat, IDLE);
      shop.serve(customer, intents);
      if (intents.gun !== null) player.arsenal.choose(intents.gun, player, arena);
      if (intents.toggleShop) shop.toggle(customer);
    }

    if (shop.state !== 'closed') {
      shop.update();
      return null;
    }
    arena.update(input);
    this.spawner.update(arena);
    return arena.players.some(({ isStanding }) => isStanding) ? null : 'overrun';
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, ZombieWorld });
