import type { GameRules } from '../core/GameRules';
import { FLAG, inputOf, oneOf, orAbsent, orNull } from '../core/inputSchema';
import { sumOf } from '../core/sumOf';
import { ninjaBilling } from './billing';
import type { Campaign } from './Campaign';
import { courseOf } from './Course';
import { EVENTS } from './events/events';
import { GOALS } from './goals';
import { DIRECTIONS } from './map/Direction';
import { mapReader } from './map/mapReader';
import { Charger } from './minds/Charger';
import { createAutopilot, createMind } from './minds/players';
import { termsOf } from './modes';
import { IDLE, type NinjaInput } from './NinjaInput';
import { NinjaWorld } from './NinjaWorld';
import { bestsOf } from './standings';
import { SHADOW_GOALS } from './stealth/goals';
import { PARTIES } from './tuning';
import { whereaboutsOf } from './whereabouts';

const FIRST_AFTER_TUTORIAL = 2;

export function createNinjaRules(campaign: Campaign, shadow: Campaign): GameRules<NinjaWorld, NinjaInput> {
  return {
    ...ninjaBilling,
    idleInput: IDLE,
    inputSchema: inputOf({
      move: orNull(oneOf(DIRECTIONS)),
      orElse: orNull(oneOf(DIRECTIONS)),
      dash: FLAG,
      smoke: FLAG,
      decoy: orAbsent(FLAG),
      range: FLAG,
    }),
    goals: [...GOALS, ...SHADOW_GOALS],
    levelReader: mapReader,

    defaultLevel: (mode) => (mode === 'endless' ? null : (mode === 'shadow' ? shadow : campaign).data),
    checkpointOf({ terms: { mode }, course, level, hasFinished, match }) {
      if (course.kind !== 'campaign' || match !== null) return undefined;
      // The exam is sat again whole, but a lesson that has been passed is not.
      if (mode.levelsPerChapter === null) return campaign.runFrom(Math.min(level, FIRST_AFTER_TUTORIAL));
      return shadow.runFrom(hasFinished ? 1 : level - ((level - 1) % mode.levelsPerChapter));
    },
    isHomeMade: (_setup, { course }) => course.kind === 'custom',
    createWorld: (setup) => {
      const { seats } = setup.options;
      const terms = termsOf(setup);
      return new NinjaWorld(courseOf(setup, seats, terms.mode), setup.seed, PARTIES[seats], terms);
    },
    restoreWorld: (snapshot, setup) =>
      NinjaWorld.restore(snapshot, courseOf(setup, setup.options.seats, termsOf(setup).mode)),
    createAutopilot,
    createMind: (_setup, seat, habit) => createMind(seat, habit),
    createLazyPlayer: ({ seed }, seat) => new Charger(seed, seat),
    randomInput(random) {
      const input = {
        move: random.chance(0.9) ? random.pick(DIRECTIONS) : null,
        orElse: random.chance(0.3) ? random.pick(DIRECTIONS) : null,
        dash: random.chance(0.1),
        smoke: random.chance(0.03),
        range: random.chance(0.02),
      };
      // One draw serves both, so that a seed plays the older modes as it always has.
      return { ...input, decoy: input.range };
    },
    bestsOf,
    whereaboutsOf,
    pentathlonEvents: EVENTS,
    milestones: { playerCaught: 'death', outraced: 'death', playerKnockedDown: 'death' },
    digestOf: ({ lives, village }) => [
      lives,
      ...[...village.players.map((player) => [player]), village.monsters, village.targets].map((group) =>
        sumOf<{ cell: number }>(group, ({ cell }) => cell),
      ),
    ],
    countsOf: ({ stats, stars }) => ({
      'Copies caught': stats.catches,
      'Levels won': stars.length,
      'Smoke bombs thrown': stats.smokeBombs,
      'Attempts failed': stats.failures,
    }),
  };
}
