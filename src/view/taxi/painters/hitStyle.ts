import { COLLISION, FULL_HEALTH } from '../../../model/taxi/tuning';
import { PALETTE } from '../../core/palette';
import type { SpriteStyle } from '../../core/SpriteSheet';

interface Hurt {
  readonly health: number;
  readonly safety: { readonly framesLeft: number };
}

/** White as a hit lands, then outlined for as long as no other can. */
export function hitStyle({ health, safety: { framesLeft } }: Hurt): SpriteStyle {
  const isFresh = framesLeft > COLLISION.safeFrames - COLLISION.partingFrames;
  if (isFresh && health < FULL_HEALTH) return { tint: PALETTE.white };
  return framesLeft % 48 >= 16 ? { halo: PALETTE.white } : {};
}
