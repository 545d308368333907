import { plural } from '../core/plural';
import type { TurnRules } from '../core/turns/TurnRules';
import { formatMoney, moneyOf, targetText } from './money';
import type { TaxiInput } from './TaxiInput';
import type { TaxiWorld } from './TaxiWorld';

/** Two players drive one whole shift each. A win beats a loss; of two wins, the faster; and then the higher pay. */
export const TAXI_TURNS: TurnRules<TaxiWorld, TaxiInput> = {
  modes: ['shift', 'overtime'],
  readyInput: { x: 0, y: -1 },
  isReady: ({ y }) => y < 0,

  compare: (a, b) => Number(hasWon(a)) - Number(hasWon(b)) || timeLead(a, b) || payLead(a, b),

  marginOf(winner, loser) {
    if (hasWon(winner) && !hasWon(loser)) return `The only one to earn the ${targetText(winner.mode)}.`;
    const hundredths = timeLead(winner, loser);
    if (hundredths > 0) return `Faster by ${formatHundredths(hundredths)} seconds.`;
    return `Better paid by ${formatMoney(moneyOf(payLead(winner, loser)))}.`;
  },

  noteOf(world) {
    if (hasWon(world)) return `${formatHundredths(world.clock.hundredthsLeft)} s to spare`;
    return world.clock.frame === 0 ? 'Did not drive' : plural(world.street.stats.fares, 'fare');
  },

  reachedIn: ([first, second]) => plural(first.street.stats.fares + second.street.stats.fares, 'fare'),
};

function formatHundredths(hundredths: number): string {
  return (hundredths / 100).toFixed(2);
}

function hasWon({ outcome }: TaxiWorld): boolean {
  return outcome === 'won';
}

/** Time counts only between two wins, or crashing early would pay. */
function timeLead(a: TaxiWorld, b: TaxiWorld): number {
  return hasWon(a) && hasWon(b) ? a.clock.hundredthsLeft - b.clock.hundredthsLeft : 0;
}

function payLead(a: TaxiWorld, b: TaxiWorld): number {
  return a.meter.cents - b.meter.cents;
}
