import { drawCentred } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { CARD_SIZE } from '../../GameLook';
import { fighterSheet } from '../sheets';
import { nebulaPicture } from '../sky/nebula';
import { planetPicture } from '../sky/planet';
import { HOME_WORLD, REGIONS } from '../sky/regions';
import { drawStars } from '../sky/stars';
import { poseBurst, poseHero, poseShot } from './props';

/** The ship climbs from its home world into the swarm. */
export function drawCard(context: CanvasRenderingContext2D): void {
  context.drawImage(nebulaPicture(CARD_SIZE, { ...REGIONS.middle.nebula, seed: 6 }, 2), 0, 0);
  drawGlow(context, PALETTE.magenta, 72, 6, 52, 0.6);
  drawStars(context, CARD_SIZE);
  drawCentred(context, planetPicture({ ...HOME_WORLD, radius: 56 }), 82, 88);

  fighterSheet.draw(context, 'boss', 35, 8, { degrees: 180 });
  fighterSheet.draw(context, 'red', 69, 31, { degrees: 180 });
  poseBurst(context, 65, 11);
  poseShot(context, 'plain', 50, 17, 60);
  poseHero(context, 24, 30);
}
