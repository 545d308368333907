import type { NinjaEvent } from '../../model/ninja/NinjaEvent';
import type { NinjaInput } from '../../model/ninja/NinjaInput';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { bakeAhead } from '../core/bakeAhead';
import type { GameLook } from '../GameLook';
import { FIELD, VIEWPORT } from './layout';
import { ninjaMarquee } from './marquee';
import { NinjaView } from './NinjaView';
import { picturesAhead } from './picturesAhead';
import { drawAdventure } from './posters/adventure';
import { drawBackdrop } from './posters/backdrop';
import { drawCard } from './posters/card';
import { helpTopics } from './posters/helpTopics';
import { shadowHelpTopics } from './posters/shadowHelp';
import { ninjaSoundtrack } from './sound/soundtrack';

export const ninjaLook: GameLook<NinjaWorld, NinjaEvent, NinjaInput> = {
  ...ninjaMarquee,
  field: FIELD,
  hudHeight: VIEWPORT.y,
  helpTopics: [...helpTopics, ...shadowHelpTopics],
  soundtrack: ninjaSoundtrack,
  createView() {
    bakeAhead(picturesAhead);
    return new NinjaView();
  },
  drawCard,
  drawAdventure,
  drawBackdrop,
};
