import type { Random } from '../../../core/Random';
import type { PerkId } from '../kinds';
import { PERKS } from '../perks/perks';
import type { Survivor } from '../Survivor';

/** A perk of a family that they have begun comes up this much sooner, so that a build can be finished. */
const KIN_ODDS = 1.6;

/** Every perk in stock that a survivor could use, in the order of a shuffle. The shuffle is the same whatever they hold. */
export function dealPerks(stock: readonly PerkId[], player: Survivor, random: Random): PerkId[] {
  const families = player.build.holdings.map(({ source }) => PERKS[source].family);
  return stock
    .map((id) => ({
      id,
      draw: random.fraction() / (families.includes(PERKS[id].family) ? KIN_ODDS : 1),
    }))
    .filter(({ id }) => canUse(player, id))
    .sort((a, b) => a.draw - b.draw)
    .map(({ id }) => id);
}

export function canUse({ build, arsenal }: Survivor, id: PerkId): boolean {
  const { most = 1, needs = [], gun } = PERKS[id];
  const hasBasis = needs.every((choices) => choices.some((each) => build.countOf(each) > 0));
  return hasBasis && build.countOf(id) < most && (gun === undefined || arsenal.guns[gun].upgrades > 0);
}
