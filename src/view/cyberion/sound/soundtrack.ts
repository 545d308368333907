import type { CyberionEvent } from '../../../model/cyberion/CyberionEvent';
import type { CyberionWorld } from '../../../model/cyberion/CyberionWorld';
import type { Soundtrack } from '../../audio/Soundtrack';
import { EFFECTS } from './effects';
import { BRAWL, THEMES } from './songs';

export const cyberionSoundtrack: Soundtrack<CyberionWorld, CyberionEvent> = {
  cuesFor: ({ type }) => [{ effect: EFFECTS[type] }],

  ambienceOf({ phase, journey }) {
    // A moment has its one piano note, and a death its breaking glass.
    if (phase.name === 'moment' || phase.name === 'fallen') return { music: null, loops: [] };
    return { music: phase.name === 'fighting' ? BRAWL : THEMES[journey.scene.sky], loops: [] };
  },
};
