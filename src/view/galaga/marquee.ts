import { PALETTE } from '../core/palette';
import type { Marquee } from '../GameLook';

export const galagaMarquee: Marquee = {
  id: 'galaga',
  accent: PALETTE.cyan,
  pitch: 'Break the swarm, win back your ship, sink the motherships.',
};
