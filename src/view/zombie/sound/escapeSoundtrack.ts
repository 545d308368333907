import { clamp } from '../../../model/core/geometry';
import type { EscapeEvent } from '../../../model/zombie/escape/EscapeEvent';
import type { EscapeWorld } from '../../../model/zombie/escape/EscapeWorld';
import type { PlaceId } from '../../../model/zombie/escape/kinds';
import { FIELD } from '../../../model/zombie/tuning';
import type { Song } from '../../audio/Song';
import type { SoundEffect } from '../../audio/SoundEffect';
import { SILENCE, type Soundtrack } from '../../audio/Soundtrack';
import { scatter } from '../../core/noise';
import {
  BOSS_THEME,
  DAWN_THEME,
  HIGH_STREET_THEME,
  ROOFTOP_THEME,
  SUPERMARKET_THEME,
  TRADER_THEME,
  UNDERGROUND_THEME,
} from './escapeSongs';
import {
  BLAST_SOUNDS,
  ESCAPE_SOUNDS,
  GENERATOR_HUM,
  MOVE_SOUNDS,
  ROTOR,
  UNDEAD_DEATHS,
} from './escapeSounds';
import { gunnerLoops } from './gunnerLoops';
import { GUN_SOUNDS, SHOTS } from './gunSounds';
import { RUN_SOUNDS } from './runSounds';
import { ZOMBIE_SOUNDS } from './zombieSounds';

const THEMES: Readonly<Record<PlaceId, Song>> = {
  street: HIGH_STREET_THEME,
  market: SUPERMARKET_THEME,
  underground: UNDERGROUND_THEME,
  rooftop: ROOFTOP_THEME,
};

const BY_TYPE = {
  ...GUN_SOUNDS,
  ...RUN_SOUNDS,
  ...ESCAPE_SOUNDS,
  undeadHit: ZOMBIE_SOUNDS.zombieHit,
  counterOpened: RUN_SOUNDS.shopOpened,
  sold: RUN_SOUNDS.bought,
  unsold: RUN_SOUNDS.refused,
};

/** Of what happens dozens of times a second, only a share is heard, since each would cost a voice. */
const HEARD_SHARES: Readonly<Partial<Record<EscapeEvent['type'], number>>> = {
  undeadHit: 0.3,
  sparked: 0.25,
  undeadKilled: 0.7,
};
const WIDEST_PAN = 0.5;

/** An event with no effect does not compile. */
function effectOf(event: EscapeEvent): SoundEffect {
  switch (event.type) {
    case 'shotFired':
      return SHOTS[event.kind];
    case 'undeadKilled':
      return UNDEAD_DEATHS[event.kind];
    case 'blast':
      return BLAST_SOUNDS[event.kind];
    case 'moveSignalled':
      return MOVE_SOUNDS[event.move].signal;
    case 'moveMade':
      return MOVE_SOUNDS[event.move].strike;
    default:
      return BY_TYPE[event.type];
  }
}

export const escapeSoundtrack: Soundtrack<EscapeWorld, EscapeEvent> = {
  cuesFor(event, { arena }) {
    const effect = effectOf(event);
    if (event.type === 'comboRose') return [{ effect, pitch: 0.8 + 0.1 * event.multiplier }];
    if (!('position' in event)) return [{ effect }];
    const { x, y } = event.position;
    const pan = WIDEST_PAN * clamp((2 * (x - arena.camera.x)) / FIELD.width, -1, 1);
    const share = effect === UNDEAD_DEATHS.wrecker ? undefined : HEARD_SHARES[event.type];
    if (share === undefined) return [{ effect, pan }];
    const luck = scatter(Math.round(x * 8), Math.round(y * 8)) / share;
    return luck < 1 ? [{ effect, pan, pitch: 0.85 + 0.3 * luck }] : [];
  },

  ambienceOf({ outcome, phase, task, arena }) {
    if (phase === 'flying')
      return { music: DAWN_THEME, loops: outcome === 'playing' ? [{ effect: ROTOR }] : [] };
    if (outcome !== 'playing' || phase === 'cleared') return SILENCE;
    if (phase === 'shopping') return { music: TRADER_THEME, loops: [] };
    return {
      music: task?.type === 'boss' ? BOSS_THEME : THEMES[arena.wave.place],
      loops: [
        ...gunnerLoops(arena),
        ...(task?.type === 'helicopter' ? [{ effect: ROTOR }] : []),
        ...(task?.type === 'generator' && task.isRunning ? [{ effect: GENERATOR_HUM }] : []),
      ],
    };
  },
};
