import type { GalagaEvent } from '../../model/galaga/GalagaEvent';
import type { GalagaInput } from '../../model/galaga/GalagaInput';
import type { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { FIELD } from '../../model/galaga/tuning';
import { PALETTE } from '../core/palette';
import type { GameLook } from '../GameLook';
import { GalagaView } from './GalagaView';
import { drawBackdrop } from './posters/backdrop';
import { drawCard } from './posters/card';
import { helpTopics } from './posters/helpTopics';
import { prepareSky } from './sky/Sky';
import { galagaSoundtrack } from './sound/soundtrack';

export const galagaLook: GameLook<GalagaWorld, GalagaEvent, GalagaInput> = {
  field: FIELD,
  accent: PALETTE.cyan,
  pitch: 'Break the swarm, win back your ship, sink the motherships.',
  helpTopics,
  soundtrack: galagaSoundtrack,
  createView() {
    prepareSky();
    return new GalagaView();
  },
  drawCard,
  drawBackdrop,
};
