import type { ReadOnly } from '../../../../model/core/ReadOnly';
import type { Counter, Ware } from '../../../../model/zombie/escape/shop/Counter';
import { GUN_NAMES, type GunStats } from '../../../../model/zombie/tuning';
import { GUN_TRAITS } from '../../shop/wording';
import type { Spot } from './layout';

export interface Description {
  /** What its button is called. */
  readonly name: string;
  readonly text: string;
}

export function describe(spot: Spot, counter: ReadOnly<Counter>): Description {
  const { perks, guns, heart, reroll, player } = counter;
  const termsOf = ({ price, refusal }: Ware, atLimit: string): string =>
    refusal === 'atLimit'
      ? atLimit
      : refusal === 'cash'
        ? `You need $${price - player.stats.cash} more.`
        : `It costs $${price}.`;

  if (spot === 'done') return { name: 'Next wave', text: 'Your cash keeps, and so does a locked perk.' };
  if (spot === 'reroll')
    return {
      name: 'Reroll',
      text: `New perks in place of those not locked. ${termsOf(reroll, 'There are no others to be had.')}`,
    };
  if (spot === 'heart')
    return { name: 'Heal', text: `Get back one heart. ${termsOf(heart, 'You are not hurt.')}` };

  const gun = guns.find((each) => each.spot === spot);
  if (gun !== undefined) {
    const { isOwned, stats, upgradedStats } = player.arsenal.guns[gun.spot];
    const harmOf = ({ damage, shotsPerSecond }: GunStats): number =>
      Math.round(damage * shotsPerSecond * player.traits.damage * player.rateOfFire);
    const gain =
      gun.refusal === 'atLimit'
        ? ''
        : `Upgrade it from ${harmOf(stats)} to ${harmOf(upgradedStats)} damage a second.`;
    const offer = isOwned ? gain : `${GUN_TRAITS[gun.spot]} ${harmOf(stats)} damage a second.`;
    return { name: GUN_NAMES[gun.spot], text: `${offer} ${termsOf(gun, 'It is as good as it gets.')}` };
  }

  const perk = perks.find(({ slot }) => spot === `perk${slot}` || spot === `lock${slot}`);
  if (perk === undefined) return { name: 'Sold', text: 'Reroll for more.' };
  const { name, most = 1 } = perk.facts;
  if (spot === perk.spot)
    return {
      name,
      text: `${most > 1 ? `You have ${perk.held} of ${most}. ` : ''}${termsOf(perk, '')} Each perk held makes later ones dearer.`,
    };
  return {
    name: `${perk.isLocked ? 'Unlock' : 'Lock'} ${name}`,
    text: 'A locked perk waits for you, at this price, through rerolls and the next wave.',
  };
}

/** What came of the last thing pressed, for a screen reader. */
export function receiptOf(counter: ReadOnly<Counter>): string {
  const { receipt } = counter;
  if (receipt === null) return '';
  const name = receipt.perkName ?? describe(receipt.spot, counter).name;
  return receipt.refusal === null
    ? `${name} bought. $${counter.player.stats.cash} left.`
    : `${name}: no sale. ${describe(receipt.spot, counter).text}`;
}
