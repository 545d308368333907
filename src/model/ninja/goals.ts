import type { Goal } from '../core/GameRules';
import type { NinjaWorld } from './NinjaWorld';
import { MOST_STARS } from './tuning';

/** A map of one's own could be drawn to hand out any goal, so those do not count. */
function goal(
  id: string,
  title: string,
  description: string,
  test: Goal<NinjaWorld>['isMet'],
): Goal<NinjaWorld> {
  return { id, title, description, isMet: (world) => world.course.kind !== 'custom' && test(world) };
}

const hasJustWon = ({ phase }: NinjaWorld): boolean => phase.name === 'cleared';

export const GOALS: readonly Goal<NinjaWorld>[] = [
  goal(
    'slip',
    'Thin Air',
    'Walk through a tracker, hidden by smoke.',
    ({ attempt }) => attempt.hasSlippedPast,
  ),
  goal('chain', 'Daisy Chain', 'Make a chain of five catches.', ({ attempt }) => attempt.chain >= 5),
  goal(
    'bare-hands',
    'Bare Hands',
    'Win a level with four trackers or more, using no smoke and no dash.',
    (world) => hasJustWon(world) && world.attempt.skillsUsed === 0 && world.village.monsters.length >= 4,
  ),
  goal(
    'landslide',
    'Landslide',
    'Win a race with two catches for each of theirs.',
    (world) =>
      hasJustWon(world) &&
      world.currentLevel.settings.race &&
      world.attempt.catches >= 2 * world.attempt.stolen,
  ),
  goal(
    'top-marks',
    'Top Marks',
    'Earn three stars on five levels of one run.',
    ({ stars }) => stars.filter((earned) => earned === MOST_STARS).length >= 5,
  ),
  goal(
    'untouched',
    'Not a Scratch',
    'Win the first eight levels of a run without losing a life.',
    ({ stars, stats }) => stars.length >= 8 && stats.failures === 0,
  ),
  goal(
    'deep',
    'Deep in the Maze',
    'Reach maze 10 in Endless.',
    ({ course, level }) => course.kind === 'endless' && level >= 10,
  ),
  goal('graduate', 'Graduate', 'Finish the campaign.', ({ hasGraduated }) => hasGraduated),
];
