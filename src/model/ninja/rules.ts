import type { GameRules } from '../core/GameRules';
import { FLAG, inputOf, oneOf, orNull } from '../core/inputSchema';
import { Autopilot } from './Autopilot';
import { ninjaBilling } from './billing';
import { starsKey, type Bests, type Campaign } from './Campaign';
import { courseOf } from './Course';
import { GOALS } from './goals';
import { DIRECTIONS } from './map/Direction';
import { mapReader } from './map/mapReader';
import { IDLE, type NinjaInput } from './NinjaInput';
import { NinjaWorld } from './NinjaWorld';
import { PARTIES } from './tuning';

export function createNinjaRules(campaign: Campaign): GameRules<NinjaWorld, NinjaInput> {
  return {
    ...ninjaBilling,
    idleInput: IDLE,
    inputSchema: inputOf({
      move: orNull(oneOf(DIRECTIONS)),
      orElse: orNull(oneOf(DIRECTIONS)),
      dash: FLAG,
      smoke: FLAG,
      range: FLAG,
    }),
    goals: GOALS,
    levelReader: mapReader,

    defaultLevel: (mode) => (mode === 'endless' ? null : campaign.data),
    isHomeMade: (_setup, { course }) => course.kind === 'custom',
    createWorld: (setup) => {
      const { seats } = setup.options;
      return new NinjaWorld(courseOf(setup, seats), setup.seed, PARTIES[seats]);
    },
    restoreWorld: (snapshot, setup) => NinjaWorld.restore(snapshot, courseOf(setup, setup.options.seats)),
    createAutopilot: (seat) => new Autopilot(seat),
    randomInput: (random) => ({
      move: random.chance(0.9) ? random.pick(DIRECTIONS) : null,
      orElse: random.chance(0.3) ? random.pick(DIRECTIONS) : null,
      dash: random.chance(0.1),
      smoke: random.chance(0.03),
      range: random.chance(0.02),
    }),
    bestsOf,
    milestones: { playerCaught: 'death', outraced: 'death', playerKnockedDown: 'death' },
    digestOf: ({ lives, village }) => [
      lives,
      ...[...village.players.map((player) => [player]), village.monsters, village.targets].map((group) =>
        group.reduce((sum, { cell }) => sum + cell, 0),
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

function bestsOf({ course, stars }: NinjaWorld): Bests {
  return Object.fromEntries(
    stars.flatMap((earned, index) => {
      const id = course.idAt(course.firstNumber + index);
      return id === null ? [] : [[starsKey(id), earned]];
    }),
  );
}
