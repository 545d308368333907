import { leastBy } from '../../../core/leastBy';
import type { Hands } from '../../../core/standIns/Mind';
import type { GunKind } from '../../kinds';
import type { ZombieInput } from '../../ZombieInput';
import type { CounterSpot } from '../kinds';
import type { Family } from '../perks/Perk';
import { PERKS } from '../perks/perks';
import type { Counter, PerkOffer } from '../shop/Counter';

/** It wants its gun a step better for each this many waves. */
const WAVES_AN_UPGRADE = 2.5;
const WORTH_BUYING = 1;

// prettier-ignore
const LIKING: Readonly<Record<Family, number>> = {
  bullets: 1.2, fire: 1, storm: 1, frost: 1, gadgets: 1, blasts: 0.8, body: 1, cash: 0.7, risk: 0.9, gun: 1.2,
};

/** The next thing to press, or null to leave. It has a gun that it favours, and builds on the families that it has begun. */
export function nextPurchase(
  counter: Counter,
  gun: GunKind,
  wave: number,
  hands: Hands<ZombieInput>,
): CounterSpot | null {
  const { perks, guns, heart, reroll, player } = counter;
  const affordable = [...perks, ...guns, heart]
    .filter(({ refusal }) => refusal === null)
    .map(({ spot }) => spot);
  const { isOwned, upgrades } = player.arsenal.guns[gun];
  const gunWare = guns.find(({ spot }) => spot === gun);
  const isGunBehind = !isOwned || upgrades + 1 <= wave / WAVES_AN_UPGRADE;
  const worthOf = ({ facts }: PerkOffer): number => {
    const kin = player.build.holdings.filter(({ source }) => PERKS[source].family === facts.family).length;
    return (facts.gun ?? gun) === gun ? LIKING[facts.family] + 0.2 * Math.min(2, kin) : 0;
  };
  const perk = leastBy(
    perks.filter(({ refusal }) => refusal === null),
    (offer) => -worthOf(offer),
  );
  const dearest = Math.max(0, ...perks.map(({ price }) => price));

  const best = (): CounterSpot | null => {
    if (heart.refusal === null && player.lives <= 2) return 'heart';
    if (isGunBehind && gunWare?.refusal !== 'atLimit') return gunWare?.refusal === null ? gun : null;
    if (perk !== undefined && worthOf(perk) >= WORTH_BUYING) return perk.spot;
    if (heart.refusal === null && player.lives < player.hearts - 1) return 'heart';
    if (reroll.refusal === null && player.stats.cash >= reroll.price + 1.5 * dearest) return 'reroll';
    return perk !== undefined && worthOf(perk) > 0 ? perk.spot : null;
  };
  return hands.choose(best(), affordable);
}
