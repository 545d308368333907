import type { NinjaEvent } from '../../../model/ninja/NinjaEvent';
import type { NinjaWorld } from '../../../model/ninja/NinjaWorld';
import type { Soundtrack } from '../../audio/Soundtrack';
import { EFFECTS, HEARTBEAT, NOISES, STAR_CHIMES } from './effects';
import { MOON_THEME, RIVAL_THEME, TIPTOE_THEME } from './nightSongs';
import { PROWL_THEME, RACE_THEME, VILLAGE_THEME } from './songs';

/** Each catch of a chain sounds a step further up a scale of five notes. */
const CHAIN_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];

/** Yoru's catches sound lower than hers. */
const SEAT_PITCHES = [1, 2 / 3] as const;

const DANGER_CELLS = 3;

const THEMES = { spring: VILLAGE_THEME, summer: VILLAGE_THEME, autumn: PROWL_THEME, winter: PROWL_THEME };

const NIGHT_THEMES = { spring: TIPTOE_THEME, summer: TIPTOE_THEME, autumn: MOON_THEME, winter: MOON_THEME };

export const ninjaSoundtrack: Soundtrack<NinjaWorld, NinjaEvent> = {
  cuesFor(event) {
    if (event.type === 'noise') return [{ effect: NOISES[event.kind] }];
    if (event.type === 'levelCleared') {
      return [EFFECTS.levelCleared, ...STAR_CHIMES.slice(0, event.stars)].map((effect) => ({ effect }));
    }
    const pitch =
      event.type === 'targetCaught'
        ? (CHAIN_PITCHES[Math.min(event.chain, CHAIN_PITCHES.length) - 1] ?? 1) *
          SEAT_PITCHES[event.seat ?? 0]
        : 1;
    return [{ effect: EFFECTS[event.type], pitch }];
  },

  ambienceOf({ outcome, phase, match, currentLevel, village }) {
    const { map, settings, hasSightLines, isRace } = currentLevel;
    const { players, monsters } = village;
    // The fanfares have the stage to themselves.
    if (outcome !== 'playing' || (phase.name !== 'ready' && phase.name !== 'hunting'))
      return { music: null, loops: [] };
    if (hasSightLines) {
      const music = isRace || village.duellist !== undefined ? RIVAL_THEME : NIGHT_THEMES[settings.season];
      return { music, loops: village.isAnyoneChased ? [{ effect: HEARTBEAT }] : [] };
    }
    const isInDanger = players.some((player) =>
      monsters.some(
        ({ cell, sensesPlayer }) =>
          sensesPlayer && map.squaredDistance(cell, player.cell) <= DANGER_CELLS ** 2,
      ),
    );
    const isDecider = match !== null && match.results.length + 1 === match.mostRounds;
    return {
      music: settings.race || isDecider ? RACE_THEME : THEMES[settings.season],
      loops: isInDanger ? [{ effect: HEARTBEAT }] : [],
    };
  },
};
