import type { ReadOnly } from '../../model/core/ReadOnly';
import type { MothershipKind } from '../../model/galaga/kinds';
import type { SectorId } from '../../model/galaga/voyage/sectors';
import type { Voyage } from '../../model/galaga/voyage/Voyage';
import { bakeAhead, type Baking } from '../core/bakeAhead';
import type { Steps } from '../core/steps';
import { explosionPictures } from './effects/Explosions';
import { fighterPictures, nativePictures } from './painters/FighterPainter';
import { mothershipPictures } from './painters/MothershipPainter';
import { SECTOR_REGIONS } from './sky/regions';
import { regionPictures, sceneryPictures } from './sky/scenery';

/** In the order that play needs them. */
export function* picturesAhead(): Steps<void> {
  yield* sceneryPictures();
  yield* explosionPictures();
  yield* fighterPictures();
  yield* mothershipPictures(['hive', 'dreadnought', 'oracle']);
}

/** Each is made once, since `bakeAhead` knows a baking by its identity. */
const sectorBakings = new Map<SectorId, Baking>();

/** For the sector that a voyage is in, and those that it may go to next. */
export function bakeSectorsAhead({ chart, place }: ReadOnly<Voyage>): void {
  for (const sector of Object.keys(chart) as SectorId[]) {
    const { depth, mothership } = chart[sector];
    if (chart[sector] !== place && depth !== place.depth + 1) continue;
    const baking = sectorBakings.get(sector) ?? (() => sectorPictures(sector, mothership));
    sectorBakings.set(sector, baking);
    bakeAhead(baking);
  }
}

function* sectorPictures(sector: SectorId, mothership: MothershipKind): Steps<void> {
  yield* regionPictures(SECTOR_REGIONS[sector]);
  yield* nativePictures(sector);
  yield* mothershipPictures([mothership]);
}
