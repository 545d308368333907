import type { LevelData } from '../../core/GameRules';
import { Adventure } from '../story/Adventure';
import { adventureContentSchema } from './AdventureContent';

const adventures = new WeakMap<LevelData, Adventure>();

/** Built once a level, since a world is restored far more often than a level changes. */
export function adventureOf(level: LevelData): Adventure {
  let adventure = adventures.get(level);
  if (adventure === undefined) {
    const content = adventureContentSchema.safeParse(level.content);
    if (!content.success) throw new Error('The adventure that it holds is damaged.');
    adventure = new Adventure(level.name, content.data);
    adventures.set(level, adventure);
  }
  return adventure;
}
