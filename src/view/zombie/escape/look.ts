import type { EscapeEvent } from '../../../model/zombie/escape/EscapeEvent';
import type { EscapeWorld } from '../../../model/zombie/escape/EscapeWorld';
import type { ZombieInput } from '../../../model/zombie/ZombieInput';
import { bakeAhead } from '../../core/bakeAhead';
import type { ModeLook } from '../../core/lookWithMode';
import { picturesAhead } from '../picturesAhead';
import { escapeSoundtrack } from '../sound/escapeSoundtrack';
import { EscapeView } from './EscapeView';
import { undeadPictures } from './figures';
import { drawCharacter } from './posters/drawCharacter';
import { drawAdventure } from './posters/flight';
import { escapeHelpTopics } from './posters/helpTopics';

export const escapeLook: ModeLook<EscapeWorld, EscapeEvent, ZombieInput> = {
  mode: 'escape',
  owns: (world) => 'counters' in world,
  helpTopics: escapeHelpTopics,
  soundtrack: escapeSoundtrack,
  createView() {
    bakeAhead(picturesAhead);
    bakeAhead(undeadPictures);
    return new EscapeView();
  },
  drawAdventure,
  drawCharacter,
};
