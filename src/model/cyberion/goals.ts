import type { Goal } from '../core/GameRules';
import type { CyberionWorld } from './CyberionWorld';
import { statsOf } from './stats';

/** A three-room adventure would hand out every goal in a minute. */
const LEAST_SCENES = 40;
const FEW_FIGHTS = 6;
const LAST_SLIVER_ENERGY = 3;

function goal(
  id: string,
  title: string,
  description: string,
  isMet: (world: CyberionWorld) => boolean,
): Goal<CyberionWorld> {
  return {
    id,
    title,
    description,
    isMet: (world) => world.adventure.scenes.length >= LEAST_SCENES && isMet(world),
  };
}

const hasEnded = ({ phase }: CyberionWorld): boolean => phase.name === 'ending';

export const GOALS: readonly Goal<CyberionWorld>[] = [
  goal('ending', 'The Last Page', 'Reach the end of the story.', hasEnded),
  goal('every-scene', 'Cartographer', 'Find every scene.', ({ adventure, journey }) =>
    adventure.scenes.every(({ id }) => journey.hasFound(id)),
  ),
  goal('every-trade', 'Fair Dealer', 'Bring everyone the thing that they want.', ({ adventure, journey }) =>
    adventure.creatures.every(({ id, wants }) => wants === 0 || journey.hasTraded(id)),
  ),
  goal(
    'every-voice',
    'Good Listener',
    'Talk to every creature, even those that attack.',
    ({ adventure, journey }) =>
      adventure.creatures.every((creature) =>
        journey.linesHeard.some((note) => note.creature === creature.id),
      ),
  ),
  goal(
    'few-fights',
    'Handle with Care',
    `Reach the end with ${FEW_FIGHTS} foes felled at most, and no friend.`,
    (world) =>
      hasEnded(world) &&
      world.journey.fallen.length <= FEW_FIGHTS &&
      world.journey.fallen.every(({ isHostile }) => isHostile),
  ),
  goal(
    'every-hostile',
    'Disturbing the Peace',
    'Beat every hostile creature.',
    ({ adventure, journey }) =>
      statsOf(journey).hostilesBeaten >=
      Math.max(1, adventure.creatures.filter(({ isHostile }) => isHostile).length),
  ),
  goal(
    'hairline',
    'Hairline',
    `Win a fight with ${LAST_SLIVER_ENERGY} energy or less left.`,
    ({ phase, journey }) => {
      const { energy } = journey.hero;
      return (
        phase.name === 'fighting' &&
        phase.fight.enemyEnergy === 0 &&
        energy > 0 &&
        energy <= LAST_SLIVER_ENERGY
      );
    },
  ),
  goal(
    'one-piece',
    'In One Piece',
    'Reach the end without eating, and without going back.',
    (world) => hasEnded(world) && world.timesGoneBack === 0 && world.journey.hero.meals === 0,
  ),
];
