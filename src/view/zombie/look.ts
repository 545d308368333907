import { FIELD } from '../../model/zombie/tuning';
import type { ZombieEvent } from '../../model/zombie/ZombieEvent';
import type { ZombieInput } from '../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { PALETTE } from '../core/palette';
import type { GameLook } from '../GameLook';
import { drawBackdrop } from './posters/backdrop';
import { drawCard } from './posters/card';
import { helpTopics } from './posters/helpTopics';
import { zombieSoundtrack } from './sound/soundtrack';
import { ZombieView } from './ZombieView';

export const zombieLook: GameLook<ZombieWorld, ZombieEvent, ZombieInput> = {
  field: FIELD,
  cursor: 'crosshair',
  accent: PALETTE.lime,
  pitch: 'Shoot the dead, spend what they pay, and hold out as night falls.',
  helpTopics,
  soundtrack: zombieSoundtrack,
  createView: () => new ZombieView(),
  drawCard,
  drawBackdrop,
};
