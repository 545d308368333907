import type { Goal } from '../core/GameRules';
import { reaching } from '../core/reaching';
import type { TaxiWorld } from './TaxiWorld';

export const GOALS: readonly Goal<TaxiWorld>[] = [
  {
    id: 'gold-medal',
    title: 'Home Early',
    description: 'Win a gold medal on any route.',
    isMet: ({ medal }) => medal === 'gold',
  },
  {
    id: 'no-scratch',
    title: 'Not a Scratch',
    description: 'Win a shift without taking a hit.',
    isMet: ({ outcome, street }) => outcome === 'won' && street.stats.hitsTaken === 0,
  },
  {
    id: 'clean-streak',
    title: 'Door to Door',
    description: 'Drop off eight fares in a row with no penalty.',
    ...reaching(8, ({ street }) => street.stats.cleanStreak),
  },
  {
    id: 'soaked-fares',
    title: 'Rainmaker',
    description: 'In one run, be paid in the rain by three people with no umbrella.',
    ...reaching(3, ({ street }) => street.stats.soakedFares),
  },
  {
    id: 'rescued-fare',
    title: 'All Change',
    description: 'Get wrecked with a passenger aboard, and still finish the trip.',
    isMet: ({ street }) => street.stats.rescuedFares >= 1,
  },
  {
    id: 'enemies-rammed',
    title: 'Street Sweeper',
    description: 'Ram three enemy cars in one run.',
    ...reaching(3, ({ street }) => street.stats.enemiesRammed),
  },
  {
    id: 'close-shaves',
    title: 'Paint Swapper',
    description: 'Overtake fifteen cars by a hair in one run.',
    ...reaching(15, ({ street }) => street.stats.closeShaves),
  },
  {
    id: 'overtime-thousand',
    title: 'Double Shift',
    description: 'Earn 1000 in Overtime.',
    ...reaching(1000, ({ mode, score }) => (mode.id === 'overtime' ? score : 0)),
  },
];
