import { digestOfPlaces } from '../../core/digest';
import type { ModeRules } from '../../core/rulesWithMode';
import { autopilotOf } from '../../core/standIns/Mind';
import type { TaxiInput } from '../TaxiInput';
import { CareerWorld } from './CareerWorld';
import { CAREER_GOALS } from './goals';
import { CareerMind } from './pilots/CareerMind';
import { LazyDriver } from './pilots/LazyDriver';
import { FURTHEST_NIGHT, practisedNightOf, starsKeyOf } from './practice';

export const careerRules: ModeRules<CareerWorld, TaxiInput> = {
  mode: 'career',
  goals: CAREER_GOALS,
  milestones: { nightFailed: 'death', lastFareCalled: 'boss' },

  // One night can be driven over and over, so it could be made to hand out a goal.
  isHomeMade: ({ level }) => level !== null,
  owns: (world) => world instanceof CareerWorld,
  createWorld: ({ seed, options, level }) =>
    new CareerWorld(seed, options.difficulty, practisedNightOf(level)),
  restoreWorld: (snapshot) => CareerWorld.restore(snapshot),
  createAutopilot: () => autopilotOf(new CareerMind()),
  createMind: (_setup, _seat, habit) => new CareerMind({ trade: habit }),
  createLazyPlayer: () => new LazyDriver(),

  bestsOf: ({ night, stars, isSingleNight }) => ({
    [FURTHEST_NIGHT]: night.number,
    ...Object.fromEntries(
      stars.map((count, index) => [starsKeyOf(isSingleNight ? night.number : index + 1), count]),
    ),
  }),
  digestOf: ({ night: { cab, traffic, meter } }) => [
    traffic.random.position,
    cab.body,
    meter.combo,
    ...[[cab], traffic.obstacles].flatMap(digestOfPlaces),
  ],
  whereaboutsOf: ({ phase, night: { cab }, roadNumber }) =>
    phase === 'driving' ? { ...cab.position, place: roadNumber, pose: 0 } : null,
  reachedIn: ({ night, ending }) => (ending === 'paidOff' ? 'Paid off' : `Night ${night.number}`),
  countsOf: ({ stats }) => ({ Fares: stats.fares, 'Close shaves': stats.shaves }),
};
