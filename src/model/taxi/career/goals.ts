import type { Goal } from '../../core/GameRules';
import { reaching } from '../../core/reaching';
import type { CareerWorld } from './CareerWorld';

export const CAREER_GOALS: readonly Goal<CareerWorld>[] = [
  {
    id: 'career-three-nights',
    title: 'The Knowledge',
    description: 'Make the rent on three nights.',
    ...reaching(3, ({ stars }) => stars.length),
  },
  {
    id: 'career-paid-off',
    title: 'Owner Driver',
    description: 'Pay off the cab.',
    isMet: ({ ending }) => ending === 'paidOff',
  },
  {
    id: 'career-hard',
    title: 'King of the Road',
    description: 'Pay off the cab on Hard.',
    isMet: ({ ending, difficulty }) => ending === 'paidOff' && difficulty === 'hard',
  },
  {
    id: 'career-combo',
    title: 'Thread the Needle',
    description: 'Build a combo of 60.',
    ...reaching(60, ({ stats }) => stats.bestCombo),
  },
  {
    id: 'career-spotless',
    title: 'No Claims',
    description: 'Make a night’s rent without a crash.',
    isMet: ({ stats }) => stats.spotlessNights > 0,
  },
  {
    id: 'career-neat',
    title: 'Kerb Appeal',
    description: 'End six rides in a row with a neat stop.',
    ...reaching(6, ({ stats }) => stats.neatStreak),
  },
  {
    id: 'career-all-sorts',
    title: 'All Sorts',
    description: 'In one career, deliver all eight kinds of passenger.',
    ...reaching(8, ({ stats }) => stats.kindsCarried.length),
  },
  {
    id: 'career-stars',
    title: 'Five-Star Driver',
    description: 'Earn 18 of a career’s 21 stars.',
    ...reaching(18, ({ starCount }) => starCount),
  },
];
