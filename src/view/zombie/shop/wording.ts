import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { GunKind, Supply, WareId } from '../../../model/zombie/kinds';
import type { Customer, Offer } from '../../../model/zombie/shop/Customer';
import { GRENADE, GUN_NAMES, SUPPLY_TERMS, TURRET } from '../../../model/zombie/tuning';
import type { ZombieEvent } from '../../../model/zombie/ZombieEvent';
import type { DrawOptions } from '../../GameLook';

/** The last thing that a player tried to buy on this visit. */
export type Attempt = Extract<ZombieEvent, { type: 'bought' | 'refused' }>;

export const GUN_TRAITS: Readonly<Record<GunKind, string>> = {
  pistol: 'Dead accurate, and each hit shoves them back.',
  machineGun: 'Sprays a little. Best up close.',
  sniper: 'One slow, huge shot that throws them back. It has a sight line.',
  laser: 'Dead accurate, but it overheats. Fire in bursts, or swap guns.',
  minigun: 'A wall of lead. It must spin up, and it slows you down.',
};

const UPGRADES: Readonly<Record<GunKind, string>> = {
  pistol: 'Heavier slugs, with a harder shove.',
  machineGun: 'Harder, faster and tighter.',
  sniper: 'A bigger round and a quicker bolt.',
  laser: 'A fiercer beam that heats more slowly.',
  minigun: 'Harder rounds and a quicker spin-up.',
};

const SUPPLIES: Readonly<Record<Supply, { name: string; text: string }>> = {
  heart: {
    name: 'Heart',
    text: `One more life. You can hold ${SUPPLY_TERMS.heart.most}. Each costs more than the last.`,
  },
  grenades: {
    name: 'Grenades',
    text: `A pack of ${SUPPLY_TERMS.grenades.amount}. Each does ${GRENADE.damage} damage to everything in a wide ring, and none to you. You can carry ${SUPPLY_TERMS.grenades.most}.`,
  },
  turret: {
    name: 'Turret',
    text: `Set down where you stand. It shoots the nearest zombie, for ${TURRET.damage} damage, until its ${TURRET.rounds} rounds are gone. You can have ${SUPPLY_TERMS.turret.most} at once.`,
  },
};

function isSupply(id: WareId): id is Supply {
  return id in SUPPLIES;
}

export function describe({ id, gun, shelf }: Offer): { name: string; text: string } {
  if (gun === null) return isSupply(id) ? SUPPLIES[id] : { name: id, text: '' };
  if (shelf === 'guns') return { name: GUN_NAMES[gun], text: GUN_TRAITS[gun] };
  return { name: `${GUN_NAMES[gun]} upgrade`, text: UPGRADES[gun] };
}

/** Why it cannot be bought; null if it can. */
export function reasonAgainst({ refusal, price, gun }: Offer, { player }: ReadOnly<Customer>): string | null {
  switch (refusal) {
    case null:
      return null;
    case 'cash':
      return `You need $${price - player.stats.cash} more.`;
    case 'owned':
      return 'You own it already.';
    case 'needsGun':
      return 'Buy the gun first.';
    case 'fallen':
      return 'You must be picked up first.';
    case 'atLimit':
      return gun === null ? 'You have no room for more.' : 'It is as good as it gets.';
  }
}

/** How an attempt went; null if there was none. */
export function receiptFor(
  attempt: Attempt | undefined,
  customer: ReadOnly<Customer>,
  options: DrawOptions,
): string | null {
  const offer = customer.offers.find(({ id }) => id === attempt?.ware);
  if (offer === undefined) return null;
  const { name } = describe(offer);
  if (attempt?.type === 'refused') return `${name}: no sale. ${reasonAgainst(offer, customer)}`;
  if (offer.shelf !== 'guns') return `${name} bought.`;
  const { seat } = customer.player;
  const key = options.labelFor(offer.id, seat);
  return `${name} bought. Draw it with ${key === '?' ? options.labelFor('nextGun', seat) : key}.`;
}
