import type { Goal } from '../core/GameRules';
import { reaching } from '../core/reaching';
import type { CyberionWorld } from './CyberionWorld';
import type { ReadonlyJourney } from './Journey';
import { scenesToFindIn, statsOf } from './stats';
import type { Adventure } from './story/Adventure';
import { creatureOf } from './story/Subject';

/** The story's first edition, which old saves still hold, had guards that could only be fought. */
const FIRST_EDITION_FIGHTS = 6;
const LAST_SLIVER_ENERGY = 3;

const hasEnded = ({ phase, journey }: CyberionWorld): boolean =>
  phase.name === 'ending' && journey.scene.isWinning;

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

function puzzlesIn({ creatures, script }: Adventure): number {
  const traders = creatures.filter(({ wants, isGenerous }) => wants !== 0 || isGenerous);
  return script.puzzleCount + traders.filter(({ id }) => !script.canSolve(creatureOf(id))).length;
}

function voicesHeardIn({ memory, adventure }: ReadonlyJourney): number {
  const speakers = memory.notes.map((note) =>
    'line' in note ? adventure.script.line(note.line).who : creatureOf(note.creature),
  );
  return new Set(speakers.flatMap((who) => (who?.kind === 'creature' ? [who.id] : []))).size;
}

export const GOALS: readonly Goal<CyberionWorld>[] = [
  {
    id: 'ending',
    title: 'The Last Page',
    description: 'Ring in the morning.',
    isMet: hasEnded,
  },
  {
    id: 'every-scene',
    title: 'Cartographer',
    description: 'Find every scene, and one of the endings.',
    ...allOf(({ adventure, journey }) => [journey.scenesFound, scenesToFindIn(adventure)]),
  },
  {
    id: 'every-trade',
    title: 'Fair Dealer',
    description: 'Solve every puzzle, and help everyone who can be helped.',
    ...allOf(({ adventure, journey }) => [journey.puzzlesSolved, puzzlesIn(adventure)]),
  },
  {
    id: 'every-voice',
    title: 'Good Listener',
    description: 'Talk to every creature, even those that attack.',
    ...allOf(({ adventure, journey }) => [voicesHeardIn(journey), adventure.creatures.length]),
  },
  {
    id: 'few-fights',
    title: 'Handle with Care',
    description: 'Ring in the morning without killing anyone.',
    isMet: (world) =>
      hasEnded(world) &&
      world.journey.fallen.length <= (world.adventure.script.isEmpty ? FIRST_EDITION_FIGHTS : 0) &&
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
    description: 'Ring in the morning without eating, and without going back.',
    isMet: (world) => hasEnded(world) && world.timesGoneBack === 0 && world.journey.hero.meals === 0,
  },
];
