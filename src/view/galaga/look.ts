import type { GalagaEvent } from '../../model/galaga/GalagaEvent';
import type { GalagaInput } from '../../model/galaga/GalagaInput';
import type { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { FIELD } from '../../model/galaga/tuning';
import { bakeAhead } from '../core/bakeAhead';
import type { GameLook } from '../GameLook';
import { GalagaView } from './GalagaView';
import { BOTTOM_STRIP } from './hud/bottomStrip';
import { TOP_STRIP } from './hud/topStrip';
import { galagaMarquee } from './marquee';
import { picturesAhead } from './picturesAhead';
import { drawBackdrop } from './posters/backdrop';
import { drawCard } from './posters/card';
import { helpTopics } from './posters/helpTopics';
import { galagaSoundtrack } from './sound/soundtrack';
import { voyageHelpTopics } from './voyage/helpTopics';
import { drawAdventure, drawCharacter } from './voyage/posters';

export const galagaLook: GameLook<GalagaWorld, GalagaEvent, GalagaInput> = {
  ...galagaMarquee,
  field: FIELD,
  hudHeight: TOP_STRIP.area.height,
  footHeight: BOTTOM_STRIP.area.height,
  helpTopics: [...helpTopics, ...voyageHelpTopics],
  soundtrack: galagaSoundtrack,
  createView() {
    bakeAhead(picturesAhead);
    return new GalagaView();
  },
  drawCard,
  drawBackdrop,
  drawAdventure,
  drawCharacter,
};
