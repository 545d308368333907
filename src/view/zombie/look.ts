import { FIELD } from '../../model/zombie/tuning';
import type { ZombieEvent } from '../../model/zombie/ZombieEvent';
import type { ZombieInput } from '../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { bakeAhead } from '../core/bakeAhead';
import { lookWithMode } from '../core/lookWithMode';
import type { GameLook } from '../GameLook';
import { escapeLook } from './escape/look';
import { SCORES } from './hud/corners';
import { RACK } from './hud/rack';
import { zombieMarquee } from './marquee';
import { picturesAhead } from './picturesAhead';
import { drawBackdrop } from './posters/backdrop';
import { drawCard } from './posters/card';
import { helpTopics } from './posters/helpTopics';
import { zombieSoundtrack } from './sound/soundtrack';
import { ZombieView } from './ZombieView';

/** Survival and Horde, which share a world. */
export const arenaLook: GameLook<ZombieWorld, ZombieEvent, ZombieInput> = {
  ...zombieMarquee,
  field: FIELD,
  hudHeight: SCORES.area.y + SCORES.area.height,
  footHeight: FIELD.height - RACK.area.y,
  cursor: 'crosshair',
  helpTopics,
  soundtrack: zombieSoundtrack,
  createView() {
    bakeAhead(picturesAhead);
    return new ZombieView();
  },
  drawCard,
  drawBackdrop,
};

export const zombieLook = lookWithMode(arenaLook, escapeLook);
