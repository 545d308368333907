import type { Arena } from '../Arena';
import { GUN_KINDS, type GunKind, type Refusal, type Supply, type WareId } from '../kinds';
import type { Player } from '../Player';
import { GUNS, SUPPLY_TERMS, UPGRADES } from '../tuning';
import { Turret } from '../weapons/Turret';

/** From the top down. */
export const SHELF_ORDER = ['guns', 'upgrades', 'supplies'] as const;

export interface Ware {
  readonly id: WareId;
  readonly shelf: (typeof SHELF_ORDER)[number];
  /** The gun that it is, or that it improves. */
  readonly gun: GunKind | null;
  priceAfter(timesBought: number): number;
  /** Whatever stands in the way, apart from cash. */
  obstacle(player: Player, arena: Arena): Refusal | null;
  deliver(player: Player, arena: Arena): void;
}

function gunWare(gun: GunKind): Ware {
  return {
    id: gun,
    shelf: 'guns',
    gun,
    priceAfter: () => GUNS[gun].price,
    obstacle: (player) => (player.arsenal.guns[gun].isOwned ? 'owned' : null),
    deliver: (player) => player.arsenal.guns[gun].acquire(),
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
    obstacle(player) {
      const { isOwned, upgrades } = player.arsenal.guns[gun];
      if (!isOwned) return 'needsGun';
      return upgrades >= UPGRADES.most ? 'atLimit' : null;
    },
    deliver: (player) => player.arsenal.guns[gun].upgrade(),
  };
}

/** It is refused unless all of it fits, so nothing that is paid for is lost. */
function supplyWare(
  id: Supply,
  held: (player: Player, arena: Arena) => number,
  add: (player: Player, amount: number, arena: Arena) => void,
): Ware {
  const { price, rise, amount, most } = SUPPLY_TERMS[id];
  return {
    id,
    shelf: 'supplies',
    gun: null,
    priceAfter: (times) => price + rise * times,
    obstacle(player, arena) {
      // Or the fallen could buy their way up, and would need nobody.
      if (id === 'heart' && !player.isStanding) return 'fallen';
      return held(player, arena) + amount > most ? 'atLimit' : null;
    },
    deliver: (player, arena) => add(player, amount, arena),
  };
}

export const WARES: readonly Ware[] = [
  ...GUN_KINDS.filter((gun) => GUNS[gun].price > 0).map(gunWare),
  ...GUN_KINDS.map(upgradeWare),
  supplyWare(
    'heart',
    (player) => player.lives,
    (player, amount) => player.addLives(amount),
  ),
  supplyWare(
    'grenades',
    (player) => player.grenades,
    (player, amount) => player.addGrenades(amount),
  ),
  supplyWare(
    'turret',
    (player, { turrets }) => turrets.filter(({ owner }) => owner === player).length,
    (player, _amount, arena) => arena.addTurret(new Turret(player)),
  ),
];
