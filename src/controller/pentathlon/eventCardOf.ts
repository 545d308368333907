import type { Heat } from '../../model/pentathlon/Heat';
import type { EventCard } from '../../view/screens/pentathlon/eventParts';
import { gameById, labelOf } from '../GameDefinition';
import type { GameLibrary } from '../services/GameLibrary';

export function eventCardOf(
  { games }: Pick<GameLibrary, 'games'>,
  { rules, event }: Pick<Heat, 'rules' | 'event'>,
  points: number | null,
): EventCard {
  return { game: labelOf(gameById(games, rules.id)), event, points };
}
