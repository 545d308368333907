import { PALETTE } from '../core/palette';
import type { Marquee } from '../GameLook';

export const ninjaMarquee: Marquee = {
  id: 'ninja',
  accent: PALETTE.pink,
  pitch: 'The daily life of a ninja: catch the prankster, outwit the tracker.',
};
