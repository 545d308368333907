import type { Goal } from '../core/GameRules';
import { reaching } from '../core/reaching';
import type { NinjaWorld } from './NinjaWorld';
import { MOST_STARS } from './tuning';

export const hasJustWon = ({ phase }: NinjaWorld): boolean => phase.name === 'cleared';

/** Shadow has goals of its own, and stars and trackers that mean something else. */
const isByDay = ({ terms }: NinjaWorld): boolean => terms.mode.id !== 'shadow';

export const GOALS: readonly Goal<NinjaWorld>[] = [
  {
    id: 'slip',
    title: 'Thin Air',
    description: 'Walk through a tracker, hidden by smoke.',
    isMet: ({ attempt }) => attempt.hasSlippedPast,
  },
  {
    id: 'chain',
    title: 'Daisy Chain',
    description: 'Make a chain of five catches.',
    ...reaching(5, ({ village }) => village.player.tally.chain),
  },
  {
    id: 'bare-hands',
    title: 'Bare Hands',
    description: 'Win a level with four trackers or more, using no smoke and no dash.',
    isMet: (world) =>
      isByDay(world) &&
      hasJustWon(world) &&
      world.attempt.skillsUsed === 0 &&
      world.village.monsters.length >= 4,
  },
  {
    id: 'landslide',
    title: 'Landslide',
    description: 'Win a race with two catches for each of theirs.',
    isMet: (world) =>
      hasJustWon(world) &&
      world.currentLevel.settings.race &&
      world.attempt.catches >= 2 * world.attempt.stolen,
  },
  {
    id: 'top-marks',
    title: 'Top Marks',
    description: 'Earn three stars on five levels of one run.',
    ...reaching(5, (world) =>
      isByDay(world) ? world.stars.filter((earned) => earned === MOST_STARS).length : 0,
    ),
  },
  {
    id: 'untouched',
    title: 'Not a Scratch',
    description: 'Win the first eight levels of a run without losing a life.',
    ...reaching(8, (world) => (isByDay(world) && world.stats.failures === 0 ? world.grades.length : 0)),
  },
  {
    id: 'deep',
    title: 'Deep in the Maze',
    description: 'Reach maze 10 in Endless.',
    ...reaching(10, ({ course, level }) => (course.kind === 'endless' ? level : 0)),
  },
  {
    id: 'graduate',
    title: 'Graduate',
    description: 'Finish the campaign.',
    isMet: ({ hasGraduated }) => hasGraduated,
  },
];
