import type { Pilot } from '../core/GameRules';
import { directionTo, distance, subtract } from '../core/geometry';
import { leastBy } from '../core/leastBy';
import type { Seat } from '../core/seats';
import type { Arena } from './Arena';
import { safestMove } from './autopilot/safestMove';
import { nextPurchase } from './autopilot/nextPurchase';
import type { GunKind } from './kinds';
import type { Player } from './Player';
import type { Customer } from './shop/Customer';
import { FIELD, GRENADE } from './tuning';
import type { Weapon } from './weapons/Weapon';
import { IDLE, type ZombieInput } from './ZombieInput';
import type { ZombieWorld } from './ZombieWorld';

/** Like a person, it takes in the scene some ten times a second, and holds the controls between. */
const THINK_EVERY_TICKS = 6;
const COUNT_CASH_EVERY_TICKS = 10 * THINK_EVERY_TICKS;
/** It lingers in the shop, so that someone watching can see what it buys. */
const BROWSE_TICKS = 30;
const GRENADE_WORTH_HEALTH = 60;

export class Autopilot implements Pilot<ZombieWorld, ZombieInput> {
  private held = IDLE;
  private ticks = 0;

  constructor(private readonly seat: Seat) {}

  decide({ arena, shop }: ZombieWorld): ZombieInput {
    const customer = shop.customers[this.seat];
    if (customer === undefined) throw new RangeError('A run for one has no second seat to play.');
    this.ticks++;
    if (shop.state !== 'closed') return shop.state === 'open' ? this.browse(customer) : IDLE;
    if (this.ticks % THINK_EVERY_TICKS !== 0) return this.held;

    const { player } = customer;
    const input = player.isStanding ? fight(player, arena) : crawl(player, arena);
    this.held = { ...input, grenade: false, gun: null };
    const countsCash = this.ticks % COUNT_CASH_EVERY_TICKS === 0 && customer.waitTicks === 0;
    return { ...input, toggleShop: countsCash && nextPurchase(customer) !== null };
  }

  private browse(customer: Customer): ZombieInput {
    if (customer.isDone || this.ticks % BROWSE_TICKS !== 0) return IDLE;
    const buy = nextPurchase(customer);
    return { ...IDLE, buy, toggleShop: buy === null };
  }
}

/** Toward its partner, to shorten their way. */
function crawl(player: Player, { firstAid }: Arena): ZombieInput {
  const { x, y } = directionTo(player, firstAid.rescue?.helper ?? player);
  return { ...IDLE, move: { x: Math.round(x) + 0, y: Math.round(y) + 0 } };
}

function fight(player: Player, arena: Arena): ZombieInput {
  const { camera } = arena;
  const seen = arena.zombies.filter(
    ({ x, y }) => Math.abs(x - camera.x) <= FIELD.width / 2 && Math.abs(y - camera.y) <= FIELD.height / 2,
  );
  const move = safestMove(player, arena, seen);
  const target = leastBy(seen, (zombie) => distance(zombie, player) - zombie.radiusPx);
  if (target === undefined) return { ...IDLE, move };

  const { x, y } = subtract(target, camera);
  const healthInBlast = seen
    .filter((zombie) => distance(zombie, target) < GRENADE.radiusPx)
    .reduce((sum, { health }) => sum + Math.min(health, GRENADE.damage / 2), 0);
  const canThrow =
    player.grenades > 0 && arena.grenades.length === 0 && distance(target, player) < GRENADE.lobPx;
  const gun = bestGun(Object.values(player.arsenal.guns));
  return {
    ...IDLE,
    move,
    aim: { by: 'pointer', x: Math.round(x) + 0, y: Math.round(y) + 0 },
    fire: true,
    grenade: canThrow && healthInBlast >= GRENADE_WORTH_HEALTH,
    gun: gun === player.arsenal.inHand.kind ? null : gun,
  };
}

function bestGun(guns: readonly Weapon[]): GunKind {
  const usable = guns.filter(({ isOwned, isOverheated }) => isOwned && !isOverheated);
  return leastBy(usable, ({ stats }) => -stats.damage * stats.shotsPerSecond)?.kind ?? 'pistol';
}
