import { secondsToTicks } from '../../../model/core/time';
import { NIGHT } from '../../../model/zombie/tuning';
import type { ZombieEvent } from '../../../model/zombie/ZombieEvent';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import type { SoundEffect } from '../../audio/SoundEffect';
import type { Soundtrack } from '../../audio/Soundtrack';
import { scatter } from '../../core/noise';
import { MODE_LOOKS } from '../modeLooks';
import { gunnerLoops } from './gunnerLoops';
import { GUN_SOUNDS, SHOTS } from './gunSounds';
import { RUN_SOUNDS } from './runSounds';
import { DUSK_THEME, NIGHT_THEME } from './songs';
import { DEATHS, SIGNALS, STRIKES, ZOMBIE_SOUNDS } from './zombieSounds';

const BY_TYPE = { ...GUN_SOUNDS, ...ZOMBIE_SOUNDS, ...RUN_SOUNDS };
const WIDEST_PAN = 0.5;
/** Of a horde's many hits and deaths on one tick, few could be told apart, and each would cost a voice. */
const FRAIL_HEARD_SHARE = 0.25;

/** An event with no effect does not compile. */
function effectOf(event: ZombieEvent): SoundEffect {
  switch (event.type) {
    case 'shotFired':
      return SHOTS[event.kind];
    case 'zombieKilled':
      return DEATHS[event.kind];
    case 'attackSignalled':
      return SIGNALS[event.kind];
    case 'attackMade':
      return STRIKES[event.kind];
    default:
      return BY_TYPE[event.type];
  }
}

export const zombieSoundtrack: Soundtrack<ZombieWorld, ZombieEvent> = {
  cuesFor(event) {
    const effect = effectOf(event);
    if (!('heading' in event)) return [{ effect }];
    const luck = scatter(Math.round(event.position.x * 8), Math.round(event.position.y * 8));
    if (event.kind === 'frail' && luck > FRAIL_HEARD_SHARE) return [];
    // A shot travels from the player to what it hits, so its heading says which side that is on.
    if (event.type === 'shotFired') return [{ effect, pan: (WIDEST_PAN * event.heading.x) / 2 }];
    return [{ effect, pan: WIDEST_PAN * event.heading.x, pitch: 0.85 + 0.3 * luck }];
  },

  ambienceOf({ outcome, arena, shop }) {
    if (outcome !== 'playing') return { music: null, loops: [] };
    const isNight =
      !MODE_LOOKS[arena.mode.id].hasNightfall || arena.ticks >= secondsToTicks(NIGHT.fromSeconds);
    return {
      music: isNight ? NIGHT_THEME : DUSK_THEME,
      loops: shop.state === 'closed' ? gunnerLoops(arena) : [],
    };
  },
};
