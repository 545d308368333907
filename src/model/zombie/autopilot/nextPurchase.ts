import type { WareId } from '../kinds';
import type { Customer } from '../shop/Customer';
import { PLAYER } from '../tuning';

const GUNS_FIRST: readonly WareId[] = ['sniper', 'laser', 'minigun'];
const THEN_THE_CHEAPEST: readonly WareId[] = ['minigunUpgrade', 'turret', 'heart', 'grenades'];

/** What the autopilot would buy now: lost lives, then each gun in turn, then the cheapest of the rest. */
export function nextPurchase({ offers, player }: Customer): WareId | null {
  const wanted = offers.filter(({ refusal }) => refusal === null || refusal === 'cash');
  const among = (ids: readonly WareId[]): typeof wanted =>
    wanted.filter(({ id }) => ids.includes(id)).sort((a, b) => a.price - b.price);
  const [choice] = [
    ...among(player.lives < PLAYER.lives - 1 ? ['heart'] : []),
    ...among(GUNS_FIRST),
    ...among(THEN_THE_CHEAPEST),
  ];
  return choice?.refusal === null ? choice.id : null;
}
