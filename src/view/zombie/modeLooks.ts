import type { ModeId } from '../../model/zombie/modes';
import { DISTRICT_SCENERY } from './scenery/district';
import type { Scenery } from './scenery/Scenery';
import { STREET_SCENERY } from './scenery/street';

interface ModeLook {
  /** On the banner that opens a run. */
  readonly opening: readonly [title: string, advice: string];
  readonly scenery: Scenery;
  readonly hasRadar: boolean;
  readonly hasCrows: boolean;
  /** It opens at dusk, and tells when night falls. Otherwise the night's music plays from the start. */
  readonly hasNightfall: boolean;
}

export const MODE_LOOKS: Readonly<Record<ModeId, ModeLook>> = {
  survival: {
    opening: ['HOLD THE STREET', 'KILL. EARN. BUY BIGGER GUNS.'],
    scenery: STREET_SCENERY,
    hasRadar: false,
    hasCrows: true,
    hasNightfall: true,
  },
  horde: {
    opening: ['THE HORDE', 'EVERY GUN IS YOURS. EARN, AND UPGRADE THEM.'],
    scenery: DISTRICT_SCENERY,
    hasRadar: true,
    hasCrows: false,
    hasNightfall: false,
  },
};
