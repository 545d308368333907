import { PALETTE } from '../core/palette';
import type { Marquee } from '../GameLook';

export const zombieMarquee: Marquee = {
  id: 'zombie',
  accent: PALETTE.lime,
  pitch: 'Shoot the dead, spend what they pay, and hold out as night falls.',
};
