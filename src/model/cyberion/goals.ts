import type { Goal } from '../core/GameRules';
import { reaching } from '../core/reaching';
import type { CyberionWorld } from './CyberionWorld';
import { statsOf } from './stats';

const FEW_FIGHTS = 6;
const LAST_SLIVER_ENERGY = 3;

const hasEnded = ({ phase }: CyberionWorld): boolean => phase.name === 'ending';

/** For a goal of doing something to every one of a kind. */
function allOf(
  count: (world: CyberionWorld) => readonly [done: number, all: number],
): Pick<Goal<CyberionWorld>, 'isMet' | 'progress'> {
  const percentOf = (world: CyberionWorld): number => {
    const [done, all] = count(world);
    return Math.floor((100 * done) / Math.max(1, all));
  };
  return reaching(100, percentOf, 'percent');
}

export const GOALS: readonly Goal<CyberionWorld>[] = [
  {
    id: 'ending',
    title: 'The Last Page',
    description: 'Reach the end of the story.',
    isMet: hasEnded,
  },
  {
    id: 'every-scene',
    title: 'Cartographer',
    description: 'Find every scene.',
    ...allOf(({ adventure, journey }) => [journey.scenesFound, adventure.scenes.length]),
  },
  {
    id: 'every-trade',
    title: 'Fair Dealer',
    description: 'Bring everyone the thing that they want.',
    ...allOf(({ adventure, journey }) => [
      journey.tradesMade,
      adventure.creatures.filter(({ wants }) => wants !== 0).length,
    ]),
  },
  {
    id: 'every-voice',
    title: 'Good Listener',
    description: 'Talk to every creature, even those that attack.',
    ...allOf(({ adventure, journey }) => [
      new Set(journey.linesHeard.map(({ creature }) => creature)).size,
      adventure.creatures.length,
    ]),
  },
  {
    id: 'few-fights',
    title: 'Handle with Care',
    description: `Reach the end with ${FEW_FIGHTS} foes felled at most, and no friend.`,
    isMet: (world) =>
      hasEnded(world) &&
      world.journey.fallen.length <= FEW_FIGHTS &&
      world.journey.fallen.every(({ isHostile }) => isHostile),
  },
  {
    id: 'every-hostile',
    title: 'Disturbing the Peace',
    description: 'Beat every hostile creature.',
    ...allOf(({ adventure, journey }) => [
      statsOf(journey).hostilesBeaten,
      adventure.creatures.filter(({ isHostile }) => isHostile).length,
    ]),
  },
  {
    id: 'hairline',
    title: 'Hairline',
    description: `Win a fight with ${LAST_SLIVER_ENERGY} energy or less left.`,
    isMet: ({ phase, journey: { hero } }) =>
      phase.name === 'fighting' &&
      phase.fight.enemyEnergy === 0 &&
      hero.energy > 0 &&
      hero.energy <= LAST_SLIVER_ENERGY,
  },
  {
    id: 'one-piece',
    title: 'In One Piece',
    description: 'Reach the end without eating, and without going back.',
    isMet: (world) => hasEnded(world) && world.timesGoneBack === 0 && world.journey.hero.meals === 0,
  },
];
