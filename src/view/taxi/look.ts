import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiInput } from '../../model/taxi/TaxiInput';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { bakeAhead } from '../core/bakeAhead';
import type { GameLook } from '../GameLook';
import { TOP_PLATES_BOTTOM } from './display/Dashboard';
import { SCREEN } from './layout';
import { taxiMarquee } from './marquee';
import { picturesAhead } from './picturesAhead';
import { helpTopics } from './posters/helpTopics';
import { drawBackdrop, drawCard } from './posters/posters';
import { taxiSoundtrack } from './sound/soundtrack';
import { TaxiView } from './TaxiView';

export const taxiLook: GameLook<TaxiWorld, TaxiEvent, TaxiInput> = {
  ...taxiMarquee,
  field: SCREEN,
  hudHeight: TOP_PLATES_BOTTOM,
  helpTopics,
  soundtrack: taxiSoundtrack,
  createView() {
    bakeAhead(picturesAhead);
    return new TaxiView();
  },
  drawCard,
  drawBackdrop,
};
