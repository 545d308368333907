import type { CyberionEvent } from '../../../model/cyberion/CyberionEvent';
import type { CyberionWorld } from '../../../model/cyberion/CyberionWorld';
import type { Soundtrack } from '../../audio/Soundtrack';
import { EFFECTS } from './effects';
import { BRAWL, THEMES } from './songs';

/** Each creature keeps one voice. They lie fourths, fifths and octaves apart, so that all agree with the music. */
const VOICE_PITCHES = [2 / 3, 3 / 2, 2, 1 / 2, 4 / 3, 3 / 8, 1, 8 / 3, 3 / 4];

export const cyberionSoundtrack: Soundtrack<CyberionWorld, CyberionEvent> = {
  cuesFor({ type, creature = 0 }) {
    const voice = { effect: EFFECTS.spoke, pitch: VOICE_PITCHES[creature % VOICE_PITCHES.length] };
    if (type === 'spoke') return [voice];
    return type === 'traded' ? [{ effect: EFFECTS.traded }, voice] : [{ effect: EFFECTS[type] }];
  },

  ambienceOf({ phase, journey }) {
    // A moment has its one piano note, and a death its breaking glass.
    if (phase.name === 'moment' || phase.name === 'fallen') return { music: null, loops: [] };
    return { music: phase.name === 'fighting' ? BRAWL : THEMES[journey.scene.sky], loops: [] };
  },
};
