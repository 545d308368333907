import type { NinjaEvent } from '../../model/ninja/NinjaEvent';
import type { NinjaInput } from '../../model/ninja/NinjaInput';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { PALETTE } from '../core/palette';
import type { GameLook } from '../GameLook';
import { FIELD } from './layout';
import { NinjaView } from './NinjaView';
import { drawBackdrop } from './posters/backdrop';
import { drawCard } from './posters/card';
import { helpTopics } from './posters/helpTopics';
import { ninjaSoundtrack } from './sound/soundtrack';

export const ninjaLook: GameLook<NinjaWorld, NinjaEvent, NinjaInput> = {
  field: FIELD,
  accent: PALETTE.pink,
  pitch: 'The daily life of a ninja: catch the prankster, outwit the tracker.',
  helpTopics,
  soundtrack: ninjaSoundtrack,
  createView: () => new NinjaView(),
  drawCard,
  drawBackdrop,
};
