import type { Goal } from '../../core/GameRules';
import { reaching } from '../../core/reaching';
import type { EscapeWorld } from './EscapeWorld';
import { WAVES } from './waves/waves';

const wavesCleared = (world: EscapeWorld): number => world.wavesCleared;

export const ESCAPE_GOALS: readonly Goal<EscapeWorld>[] = [
  {
    id: 'roadClosed',
    title: 'Road Closed',
    description: 'Beat the Wrecker, in wave 4.',
    ...reaching(4, wavesCleared),
  },
  {
    id: 'collection',
    title: 'Well Equipped',
    description: 'Hold twelve different perks.',
    ...reaching(12, ({ player }) => player.build.holdings.length),
  },
  {
    id: 'endOfTheLine',
    title: 'End of the Line',
    description: 'Beat the Conductor, in wave 12.',
    ...reaching(12, wavesCleared),
  },
  {
    id: 'onARoll',
    title: 'On a Roll',
    description: 'Make a combo of 250 kills.',
    ...reaching(250, ({ player }) => player.combo.best),
  },
  {
    id: 'notAScratch',
    title: 'Not a Scratch',
    description: 'Clear eight waves of one run without losing a heart in them.',
    ...reaching(8, ({ cleanWaves }) => cleanWaves),
  },
  {
    id: 'dawn',
    title: 'Dawn',
    description: 'Reach the helicopter.',
    ...reaching(WAVES.length, wavesCleared),
  },
  {
    id: 'travellingLight',
    title: 'Travelling Light',
    description: 'Escape on Normal or Hard, firing no gun but the pistol.',
    ...reaching(WAVES.length, (world) => {
      const { machineGun, sniper, laser, minigun } = world.player.stats.tallies;
      return world.terms.difficulty !== 'easy' && (machineGun ?? sniper ?? laser ?? minigun) === undefined
        ? world.wavesCleared
        : 0;
    }),
  },
  {
    id: 'longestNight',
    title: 'The Longest Night',
    description: 'Escape on Hard.',
    ...reaching(WAVES.length, (world) => (world.terms.difficulty === 'hard' ? world.wavesCleared : 0)),
  },
];
