import { plural } from '../core/plural';
import { pairOf } from '../core/seats';
import type { Figure, RunSummary, SeatResult } from '../core/World';
import type { GalagaWorld } from './GalagaWorld';
import type { Player } from './ship/Player';
import { COMBO_NAMES, MODULE_NAMES, SECTOR_NAMES, VOYAGE } from './voyage/tuning';
import type { Voyage } from './voyage/Voyage';

const REASONS = {
  destroyed: 'Your last ship was destroyed.',
  captured: 'Your last ship was captured.',
  abandoned: 'You ended the run.',
  timeUp: 'You lasted the full five minutes.',
  lonelyVictory: 'The queen is dead, but not everyone came home.',
  homecoming: 'The queen is dead, and every lifeboat is home.',
  rushWon: 'You sank all eight, one after another.',
} as const;

export type Ending = keyof typeof REASONS;
export type Victory = Extract<Ending, 'lonelyVictory' | 'homecoming' | 'rushWon'>;

const BOTH_OUT = 'You were both out of ships.';
const REASONS_FOR_TWO: Record<Ending, string> = { ...REASONS, destroyed: BOTH_OUT, captured: BOTH_OUT };

export function summarise(world: GalagaWorld): RunSummary {
  const {
    ending,
    voyage,
    field: { team },
  } = world;
  return {
    reason: ending === null ? 'The run is still going.' : (team.isPair ? REASONS_FOR_TWO : REASONS)[ending],
    figures: figuresOf(world),
    ...(voyage !== null && { breakdown: { title: 'Route and Ship', rows: logOf(voyage) } }),
    ...(team.isPair && { seats: pairOf((seat) => resultOf(team.shipOf(seat).player)) }),
  };
}

function figuresOf({ level, field, voyage }: GalagaWorld): Figure[] {
  const { stats, team, mode } = field;
  const stage = { label: 'Stage', value: voyage?.stageName ?? String(level) };
  const shots = { label: 'Shots', value: String(stats.shots) };
  const ratio = { label: 'Hit ratio', value: `${(100 * stats.hitRatio).toFixed(1)}%` };
  if (!mode.hasChain) return [stage, shots, { label: 'Hits', value: String(stats.hits) }, ratio];
  const chain = { label: 'Best chain', value: `×${team.bestMultiplier}` };
  const lifeboats = { label: 'Lifeboats', value: `${team.lifeboats} of ${VOYAGE.lifeboats}` };
  return [stage, voyage?.departure.kind === 'voyage' ? lifeboats : shots, chain, ratio];
}

/** The sectors entered, then the modules fitted, each with the combination that it is part of. */
function logOf({ route, sector: last, isComplete, loadout: { modules, pairings } }: Voyage): Figure[] {
  return [
    ...route.map((sector) => ({
      label: SECTOR_NAMES[sector],
      value: sector !== last || isComplete ? 'Crossed' : 'Reached',
    })),
    ...modules.map((module) => {
      const pairing = pairings[module];
      return {
        label: MODULE_NAMES[module],
        value: pairing?.isPartnerFitted === true ? COMBO_NAMES[pairing.combo] : 'Fitted',
      };
    }),
  ];
}

function resultOf({ score, kills, rescues }: Player): SeatResult {
  const rescued = rescues > 0 ? `, ${plural(rescues, 'rescue')}` : '';
  return { score, note: plural(kills, 'kill') + rescued, isWinner: false };
}
