import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiInput } from '../../model/taxi/TaxiInput';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import type { GameLook } from '../GameLook';
import { SCREEN } from './layout';
import { taxiMarquee } from './marquee';
import { helpTopics } from './posters/helpTopics';
import { drawBackdrop, drawCard } from './posters/posters';
import { taxiSoundtrack } from './sound/soundtrack';
import { TaxiView } from './TaxiView';

export const taxiLook: GameLook<TaxiWorld, TaxiEvent, TaxiInput> = {
  ...taxiMarquee,
  field: SCREEN,
  helpTopics,
  soundtrack: taxiSoundtrack,
  createView: () => new TaxiView(),
  drawCard,
  drawBackdrop,
};
