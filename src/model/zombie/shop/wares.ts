import type { Arena } from '../Arena';
import { GUN_KINDS, type GunKind, type Refusal, type Supply, type WareId } from '../kinds';
import { GUNS, SUPPLY_TERMS, UPGRADES } from '../tuning';
import { Turret } from '../weapons/Turret';

export interface Ware {
  readonly id: WareId;
  readonly shelf: 'guns' | 'upgrades' | 'supplies';
  /** The gun that it is, or that it improves. */
  readonly gun: GunKind | null;
  priceAfter(timesBought: number): number;
  /** Whatever stands in the way, apart from cash. */
  obstacle(arena: Arena): Refusal | null;
  deliver(arena: Arena): void;
}

function gunWare(gun: GunKind): Ware {
  return {
    id: gun,
    shelf: 'guns',
    gun,
    priceAfter: () => GUNS[gun].price,
    obstacle: ({ player }) => (player.arsenal.guns[gun].isOwned ? 'owned' : null),
    deliver: ({ player }) => player.arsenal.guns[gun].acquire(),
  };
}

function upgradeWare(gun: GunKind): Ware {
  const priceAfter = (times: number): number =>
    times === 0
      ? GUNS[gun].upgradePrice
      : 10 * Math.round((priceAfter(times - 1) * UPGRADES.priceGrowth) / 10);
  return {
    id: `${gun}Upgrade`,
    shelf: 'upgrades',
    gun,
    priceAfter,
    obstacle({ player }) {
      const { isOwned, upgrades } = player.arsenal.guns[gun];
      if (!isOwned) return 'needsGun';
      return upgrades >= UPGRADES.most ? 'atLimit' : null;
    },
    deliver: ({ player }) => player.arsenal.guns[gun].upgrade(),
  };
}

/** It is refused unless all of it fits, so nothing that is paid for is lost. */
function supplyWare(
  id: Supply,
  held: (arena: Arena) => number,
  add: (arena: Arena, amount: number) => void,
): Ware {
  const { price, rise, amount, most } = SUPPLY_TERMS[id];
  return {
    id,
    shelf: 'supplies',
    gun: null,
    priceAfter: (times) => price + rise * times,
    obstacle: (arena) => (held(arena) + amount > most ? 'atLimit' : null),
    deliver: (arena) => add(arena, amount),
  };
}

export const WARES: readonly Ware[] = [
  ...GUN_KINDS.filter((gun) => GUNS[gun].price > 0).map(gunWare),
  ...GUN_KINDS.map(upgradeWare),
  supplyWare(
    'heart',
    ({ player }) => player.lives,
    ({ player }, amount) => player.addLives(amount),
  ),
  supplyWare(
    'grenades',
    ({ player }) => player.grenades,
    ({ player }, amount) => player.addGrenades(amount),
  ),
  supplyWare(
    'turret',
    ({ turrets }) => turrets.length,
    (arena) => arena.addTurret(new Turret(arena.player)),
  ),
];
