import { drawCentred } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { CARD_SIZE } from '../../GameLook';
import { fighterSheet } from '../sheets';
import { bakeNebula } from '../sky/nebula';
import { bakePlanet } from '../sky/planet';
import { HOME_WORLD, REGIONS } from '../sky/regions';
import { drawStars } from '../sky/stars';
import { poseBurst, poseShip, poseShot } from './props';

/** The ship climbs from its home world into the swarm. */
export function drawCard(context: CanvasRenderingContext2D): void {
  context.drawImage(bakeNebula(CARD_SIZE, { ...REGIONS.middle.nebula, seed: 6 }, 2), 0, 0);
  drawGlow(context, PALETTE.violet, 40, 4, 46, 0.7);
  drawStars(context, CARD_SIZE, 0, 5);
  drawCentred(context, bakePlanet({ ...HOME_WORLD, radius: 56 }), 74, 84);

  poseBurst(context, 41, 11);
  fighterSheet.draw(context, 'boss', 66, 10, { degrees: 180 });
  fighterSheet.draw(context, 'red', 16, 9, { degrees: 180 });
  fighterSheet.draw(context, 'blue', 11, 29, { degrees: 135 });
  poseShot(context, 'pellet', 57, 25);
  poseShot(context, 'plain', 40, 24);
  poseShip(context, 40, 37);
}
