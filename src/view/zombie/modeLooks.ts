import type { ModeId } from '../../model/zombie/modes';
import { DISTRICT_SCENERY } from './scenery/district';
import type { Scenery } from './scenery/Scenery';
import { STREET_SCENERY } from './scenery/street';

interface ModeLook {
  /** On the banner that opens a run. */
  readonly title: string;
  readonly scenery: Scenery;
  readonly hasRadar: boolean;
  readonly hasCrows: boolean;
  /** It opens at dusk, and tells when night falls. Otherwise the night's music plays from the start. */
  readonly hasNightfall: boolean;
}

export const MODE_LOOKS: Readonly<Record<ModeId, ModeLook>> = {
  survival: {
    title: 'HOLD THE STREET',
    scenery: STREET_SCENERY,
    hasRadar: false,
    hasCrows: true,
    hasNightfall: true,
  },
  horde: {
    title: 'THE HORDE',
    scenery: DISTRICT_SCENERY,
    hasRadar: true,
    hasCrows: false,
    hasNightfall: false,
  },
};
