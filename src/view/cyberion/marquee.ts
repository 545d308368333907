import type { Marquee } from '../GameLook';
import { COLOURS } from './colours';

export const cyberionMarquee: Marquee = {
  id: 'cyberion',
  accent: COLOURS.gold,
  pitch: 'You are made of glass, and the whole planet is keeping quiet. Find out why.',
};
