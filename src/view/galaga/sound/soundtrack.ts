import { clamp } from '../../../model/core/geometry';
import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import type { StageKind, Tier } from '../../../model/galaga/kinds';
import { FIELD } from '../../../model/galaga/tuning';
import type { Song } from '../../audio/Song';
import type { SoundEffect } from '../../audio/SoundEffect';
import type { Soundtrack } from '../../audio/Soundtrack';
import { ENEMY_SHOTS, FIGHTER_SOUNDS, KILLS } from './fighterSounds';
import { ATTACKS, MOTHERSHIP_SOUNDS } from './mothershipSounds';
import { CAPTURE_SOUNDS, PICKUPS, SHIP_SOUNDS, SHOTS, TEAM_SOUNDS, TRACTOR_BEAM } from './shipSounds';
import { CHALLENGE_THEME, EARLY_THEME, LATE_THEME, MIDDLE_THEME, MOTHERSHIP_THEME } from './songs';
import { PERFECT_CHALLENGE, STAGE_CALLS, STAGE_SOUNDS } from './stageSounds';

/** The pan at the field's edge. A sound in one ear alone is tiring on headphones. */
const WIDEST_PAN = 0.7;

const THEMES: Readonly<Record<Tier | Exclude<StageKind, 'swarm'>, Song>> = {
  early: EARLY_THEME,
  middle: MIDDLE_THEME,
  late: LATE_THEME,
  challenge: CHALLENGE_THEME,
  mothership: MOTHERSHIP_THEME,
};

const BY_TYPE = {
  ...SHIP_SOUNDS,
  ...CAPTURE_SOUNDS,
  ...TEAM_SOUNDS,
  ...FIGHTER_SOUNDS,
  ...MOTHERSHIP_SOUNDS,
  ...STAGE_SOUNDS,
};

/** An event with no effect does not compile. */
function effectOf(event: GalagaEvent): SoundEffect {
  switch (event.type) {
    case 'shotFired':
      return SHOTS[event.weapon];
    case 'powerUpCollected':
      return PICKUPS[event.kind];
    case 'enemyFired':
      return ENEMY_SHOTS[event.kind];
    case 'fighterDestroyed':
      return KILLS[event.kind];
    case 'attackStarted':
      return ATTACKS[event.attack];
    case 'stageStarted':
      return STAGE_CALLS[event.kind];
    case 'challengeEnded':
      return event.perfect ? PERFECT_CHALLENGE : BY_TYPE.challengeEnded;
    default:
      return BY_TYPE[event.type];
  }
}

function panAt({ x }: { readonly x: number }): number {
  return WIDEST_PAN * clamp((2 * x) / FIELD.width - 1, -1, 1);
}

export const galagaSoundtrack: Soundtrack<GalagaWorld, GalagaEvent> = {
  cuesFor(event) {
    return [{ effect: effectOf(event), pan: 'position' in event ? panAt(event.position) : 0 }];
  },

  ambienceOf({ outcome, campaign: { phase, stage }, field, beam }) {
    if (outcome !== 'playing') return { music: null, loops: [] };
    return {
      // Between battles the fanfares have the stage to themselves.
      music:
        phase.name === 'battle' ? THEMES[stage.kind === 'swarm' ? field.difficulty.tier : stage.kind] : null,
      // The beam climbs an octave as it reaches for the ship.
      loops: beam ? [{ effect: TRACTOR_BEAM, pan: panAt(beam), pitch: (1 + beam.reach) / 2 }] : [],
    };
  },
};
