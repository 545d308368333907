import type { Goal } from '../core/GameRules';
import { reaching } from '../core/reaching';
import type { GalagaWorld } from './GalagaWorld';
import { BOMB, CARAVAN } from './tuning';

export const GOALS: readonly Goal<GalagaWorld>[] = [
  {
    id: 'dual-ship',
    title: 'Wingman',
    description: 'Let a boss take your ship, then win it back.',
    isMet: ({ ship }) => ship.isDual,
  },
  {
    id: 'perfect-challenge',
    title: 'Not One Missed',
    description: 'Destroy all forty in a challenge stage.',
    isMet: ({ field }) => field.stats.perfectStages > 0,
  },
  {
    id: 'mothership',
    title: 'Giant Killer',
    description: 'Sink a mothership.',
    isMet: ({ field }) => field.stats.mothershipsSunk > 0,
  },
  {
    id: 'marksman',
    title: 'Marksman',
    description: 'Reach stage 3 with a hit ratio of 80% or more.',
    isMet: ({ level, field }) => level >= 3 && field.stats.hitRatio >= 0.8,
  },
  {
    id: 'armed',
    title: 'Armed to the Teeth',
    description: 'Carry three bombs behind a shield.',
    isMet: ({ ship }) => ship.bombsLeft >= BOMB.most && ship.shield !== null,
  },
  {
    id: 'purist',
    title: 'Purist',
    description: 'Score 50,000 in Classic, with no power-ups to help.',
    ...reaching(50_000, ({ score, field }) => (field.mode.hasExtras ? 0 : score)),
  },
  {
    id: 'caravan',
    title: 'The Long Haul',
    description: 'Last the full five minutes of a Caravan.',
    isMet: ({ ending }) => ending === 'timeUp',
    progress: {
      target: CARAVAN.ticks,
      unit: 'ticks',
      countOf: ({ ticks, ticksLeft }) => (ticksLeft === null ? 0 : ticks),
    },
  },
  {
    id: 'deep-space',
    title: 'Deep Space',
    description: 'Reach stage 13 in Arcade, Classic or Caravan.',
    ...reaching(13, ({ level, voyage }) => (voyage === null ? level : 0)),
  },
];
