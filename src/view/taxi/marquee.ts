import { PALETTE } from '../core/palette';
import type { Marquee } from '../GameLook';

export const taxiMarquee: Marquee = {
  id: 'taxi',
  accent: PALETTE.gold,
  pitch: 'Thread the night traffic, stop on the spot, and make the rent.',
};
