import type { Mode } from '../../core/GameRules';
import { CAST } from './cast';

export const ESCAPE_MODE: Mode = {
  id: 'escape',
  name: 'Escape',
  description: 'Fifteen waves to the helicopter, and a new build every run.',
  hasDifficulties: true,
  hasTwoSeats: true,
  isBigAdventure: true,
  cast: { label: 'Survivor', characters: [CAST.courier, CAST.ranger, CAST.mechanic, CAST.firefighter] },
};
