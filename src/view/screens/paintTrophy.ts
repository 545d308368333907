import type { Rect } from '../../model/core/geometry';
import type { Painter } from '../widgets/Painter';
import { paintIcon } from './paintIcon';

const TROPHY = [
  '..wwwyyyyyo..',
  'wwwwyyyyyyooo',
  'w.wwyyyyyyo.o',
  'w.wwyyyyyyo.o',
  '.wywyyyyyooo.',
  '...yyyyyoo...',
  '....yyyoo....',
  '......o......',
  '.....wyo.....',
  '....wyyyo....',
  '...TTTTTTT...',
  '...TTwyyTT...',
] as const;

export function paintTrophy(painter: Painter, area: Rect, tint?: string): void {
  paintIcon(painter, TROPHY, area, tint);
}
