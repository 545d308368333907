import { Random } from '../../core/Random';
import type { Offer } from '../voyage/Choice';
import type { Loadout } from '../voyage/Loadout';
import { MODULE_IDS, MODULES, type ModuleId } from '../voyage/modules';
import { SECTOR_IDS, type SectorId } from '../voyage/sectors';

/** Which modules and which way a player prefers. */
export class Taste {
  private readonly modules: readonly ModuleId[];
  private readonly sectors: readonly SectorId[];

  /** A habit names sectors to go by, or a group of modules to take whenever it can. The rest is by the seed. */
  constructor(seed: number, habit = '') {
    const random = new Random(~seed);
    const liked = habit.split(' ');
    const likedFirst = <Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] =>
      random
        .shuffled(items)
        .sort((a, b) => Number(liked.includes(nameOf(b))) - Number(liked.includes(nameOf(a))));
    this.modules = likedFirst(MODULE_IDS, (module) => MODULES[module].group);
    this.sectors = likedFirst(SECTOR_IDS, (sector) => sector);
  }

  /** The place of the option that it wants. A module that completes a combination comes before any other. */
  favouriteOf(offer: Offer, { pairings }: Loadout): number {
    const ranks =
      offer.kind === 'sector'
        ? offer.options.map((sector) => this.sectors.indexOf(sector))
        : offer.options.map((module) =>
            pairings[module]?.isPartnerFitted === true ? -1 : this.modules.indexOf(module),
          );
    return ranks.indexOf(Math.min(...ranks));
  }
}
