import type { Goal } from '../../core/GameRules';
import { reaching } from '../../core/reaching';
import type { GalagaWorld } from '../GalagaWorld';
import { CHAIN } from '../tuning';
import { hasWonVoyage } from './reached';

const GOALS: readonly Goal<GalagaWorld>[] = [
  {
    id: 'voyage-halfway',
    title: 'Far from Home',
    description: 'Reach the third sector.',
    ...reaching(3, ({ voyage }) => (voyage?.departure.kind === 'voyage' ? voyage.route.length : 0)),
  },
  {
    id: 'voyage-triple',
    title: 'Three Abreast',
    description: 'Fly a triple ship.',
    isMet: ({ ship }) => ship.hullCount === 3,
  },
  {
    id: 'voyage-chain',
    title: 'Unbroken',
    description: `Raise the chain to ×${CHAIN.mostMultiplier}.`,
    ...reaching(CHAIN.mostMultiplier, ({ ship }) => ship.player.chain.bestMultiplier),
  },
  {
    id: 'voyage-combos',
    title: 'Chief Engineer',
    description: 'Complete three combinations of modules in one run.',
    ...reaching(3, ({ voyage }) => voyage?.loadout.combos.length ?? 0),
  },
  {
    id: 'voyage-queen',
    title: 'Regicide',
    description: 'Beat the queen. Opens the boss rush.',
    isMet: hasWonVoyage,
  },
  {
    id: 'voyage-homecoming',
    title: 'Nobody Left Behind',
    description: 'Beat the queen with all five lifeboats aboard.',
    isMet: ({ victory }) => victory === 'homecoming',
  },
  {
    id: 'voyage-rush',
    title: 'Eight in a Row',
    description: 'Win the boss rush.',
    isMet: ({ victory }) => victory === 'rushWon',
  },
  {
    id: 'voyage-hard',
    title: 'Admiral',
    description: 'Beat the queen on Hard.',
    isMet: (world) => hasWonVoyage(world) && world.voyage?.difficulty === 'hard',
  },
];

export const VOYAGE_GOALS = GOALS.map((goal) => ({ ...goal, mode: 'voyage' }));
