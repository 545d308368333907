import { clamp } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import type { StageKind, Tier } from '../../../model/galaga/kinds';
import { CHAIN, FIELD } from '../../../model/galaga/tuning';
import type { SectorId } from '../../../model/galaga/voyage/sectors';
import type { Song } from '../../audio/Song';
import type { SoundEffect } from '../../audio/SoundEffect';
import type { Soundtrack } from '../../audio/Soundtrack';
import { ENEMY_SHOTS, FIGHTER_SOUNDS, KILLS } from './fighterSounds';
import { ATTACKS, MOTHERSHIP_SOUNDS } from './mothershipSounds';
import { CAPTURE_SOUNDS, PICKUPS, SHIP_SOUNDS, SHOTS, TEAM_SOUNDS, TRACTOR_BEAM } from './shipSounds';
import { CHALLENGE_THEME, EARLY_THEME, LATE_THEME, MIDDLE_THEME, MOTHERSHIP_THEME } from './songs';
import { PERFECT_CHALLENGE, STAGE_CALLS, STAGE_SOUNDS } from './stageSounds';
import {
  BELT_THEME,
  CORONA_THEME,
  HARBOUR_THEME,
  HOMECOMING_THEME,
  LANE_THEME,
  MAELSTROM_THEME,
  NEST_THEME,
  QUEEN_THEME,
  REEF_THEME,
  STARLIGHT_THEME,
  VEIL_THEME,
} from './voyageSongs';
import { GEAR_SOUNDS, HAZARD_SOUNDS, VOYAGE_SOUNDS } from './voyageSounds';

/** The pan at the field's edge. A sound in one ear alone is tiring on headphones. */
const WIDEST_PAN = 0.7;

const THEMES: Readonly<Record<Tier | Exclude<StageKind, 'swarm'>, Song>> = {
  early: EARLY_THEME,
  middle: MIDDLE_THEME,
  late: LATE_THEME,
  challenge: CHALLENGE_THEME,
  mothership: MOTHERSHIP_THEME,
};

const SECTOR_THEMES: Readonly<Record<SectorId, Song>> = {
  harbour: HARBOUR_THEME,
  belt: BELT_THEME,
  lane: LANE_THEME,
  veil: VEIL_THEME,
  reef: REEF_THEME,
  corona: CORONA_THEME,
  maelstrom: MAELSTROM_THEME,
  nest: NEST_THEME,
};

const BY_TYPE = {
  ...GEAR_SOUNDS,
  ...HAZARD_SOUNDS,
  ...VOYAGE_SOUNDS,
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

function musicOf({ campaign: { phase, stage }, field, voyage, victory }: ReadOnly<GalagaWorld>): Song | null {
  if (phase.name === 'choosing') return STARLIGHT_THEME;
  if (phase.name === 'epilogue') return victory === 'lonelyVictory' ? STARLIGHT_THEME : HOMECOMING_THEME;
  // Between battles the fanfares have the stage to themselves.
  if (phase.name !== 'battle') return null;
  if (stage.kind === 'swarm')
    return voyage === null ? THEMES[field.difficulty.tier] : SECTOR_THEMES[voyage.sector];
  return voyage?.place.mothership === 'queen' ? QUEEN_THEME : THEMES[stage.kind];
}

export const galagaSoundtrack: Soundtrack<GalagaWorld, GalagaEvent> = {
  cuesFor(event) {
    const pan = 'position' in event ? panAt(event.position) : 0;
    // A chain climbs an octave on its way to the top.
    const climb = event.type === 'chainRose' && { pitch: 1 + event.multiplier / CHAIN.mostMultiplier };
    return [{ effect: effectOf(event), pan, ...climb }];
  },

  ambienceOf(world) {
    const { outcome, beam } = world;
    if (outcome !== 'playing') return { music: null, loops: [] };
    return {
      music: musicOf(world),
      // The beam climbs an octave as it reaches for the ship.
      loops: beam ? [{ effect: TRACTOR_BEAM, pan: panAt(beam), pitch: (1 + beam.reach) / 2 }] : [],
    };
  },
};
