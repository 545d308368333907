import type { Vector } from '../../../model/core/geometry';
import type { Feat } from '../../../model/ninja/stealth/tuning';
import { nightSheet } from '../sheets';

export const FEAT_LOOKS = {
  swift: { name: 'In par', missed: 'noSwift' },
  unseen: { name: 'Unseen', missed: 'noUnseen' },
  bareHanded: { name: 'No tools', missed: 'noBareHanded' },
} as const satisfies Record<Feat, unknown>;

export function featPicture(feat: Feat, isEarned: boolean): ImageBitmap {
  return nightSheet.picture(isEarned ? feat : FEAT_LOOKS[feat].missed);
}

export function drawFeat(
  context: CanvasRenderingContext2D,
  feat: Feat,
  isEarned: boolean,
  { x, y }: Vector,
): void {
  nightSheet.draw(context, isEarned ? feat : FEAT_LOOKS[feat].missed, x, y);
}
