import type { Goal } from '../../core/GameRules';
import { reaching } from '../../core/reaching';
import { hasJustWon } from '../goals';
import type { NinjaWorld } from '../NinjaWorld';
import { MOST_STARS } from '../tuning';
import { CHAPTERS, LEVELS_PER_CHAPTER } from './tuning';

const GOALS: readonly Goal<NinjaWorld>[] = [
  {
    id: 'shadow-knock',
    title: 'Knock Knock',
    description: 'Draw two trackers with one knock of a log.',
    isMet: ({ attempt }) => attempt.mostLured >= 2,
  },
  {
    id: 'shadow-tables',
    title: 'Tables Turned',
    description: 'Dispel three trackers with scrolls on one level.',
    ...reaching(3, ({ attempt }) => attempt.dispelled),
  },
  {
    id: 'shadow-rout',
    title: 'Empty-Handed Yoru',
    description: 'Win a race in which Yoru takes one copy at most.',
    isMet: (world) => hasJustWon(world) && world.currentLevel.isRace && world.attempt.stolen <= 1,
  },
  {
    id: 'shadow-rumour',
    title: 'Only a Rumour',
    description: 'Win five levels of one run unseen.',
    ...reaching(
      LEVELS_PER_CHAPTER,
      ({ grades }) => grades.filter(({ feats }) => feats.includes('unseen')).length,
    ),
  },
  {
    id: 'shadow-moonless',
    title: 'Moonless Night',
    description: 'Earn all three stars on eight levels of one run.',
    ...reaching(8, ({ grades }) => grades.filter(({ stars }) => stars === MOST_STARS).length),
  },
  {
    id: 'shadow-duel',
    title: 'Out of His Shadow',
    description: 'Play the last chapter through, and win the duel.',
    isMet: ({ hasFinished }) => hasFinished,
  },
  {
    id: 'shadow-one-night',
    title: 'All in One Night',
    description: 'Win all twenty levels in one run.',
    ...reaching(CHAPTERS.length * LEVELS_PER_CHAPTER, ({ grades }) => grades.length),
  },
  {
    id: 'shadow-hard',
    title: 'Nobody Was Here',
    description: 'Play the last chapter through on Hard, and win the duel.',
    isMet: ({ hasFinished, terms }) => hasFinished && terms.difficulty === 'hard',
  },
];

export const SHADOW_GOALS = GOALS.map((goal) => ({ ...goal, mode: 'shadow' }));
