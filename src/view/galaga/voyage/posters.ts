import type { Size } from '../../../model/core/geometry';
import { FIELD } from '../../../model/galaga/tuning';
import type { Reached } from '../../../model/galaga/voyage/reached';
import { drawCentred } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { ADVENTURE_PICTURE_SIZE, CHARACTER_PICTURE_SIZE } from '../../GameLook';
import { HULLS } from '../liveries';
import { NATIVES } from '../painters/FighterPainter';
import { poseMothership } from '../painters/MothershipPainter';
import { drawEnlarged, poseBurst, poseHero, poseShot } from '../posters/props';
import { fighterSheet, itemSheet, mothershipSheet } from '../sheets';
import { nebulaPicture } from '../sky/nebula';
import { planetPicture } from '../sky/planet';
import { HOME_WORLD, SECTOR_REGIONS } from '../sky/regions';
import { drawScenery } from '../sky/scenery';
import { drawStars } from '../sky/stars';

/** The queen, over the way that leads to her. */
export function drawAdventure(context: CanvasRenderingContext2D): void {
  context.drawImage(nebulaPicture(ADVENTURE_PICTURE_SIZE, SECTOR_REGIONS.veil.nebula, 1.8), 0, 0);
  drawStars(context, ADVENTURE_PICTURE_SIZE);
  drawCentred(context, planetPicture({ ...HOME_WORLD, radius: 44 }), 6, 112);
  drawGlow(context, PALETTE.magenta, 110, 30, 70, 0.7);
  mothershipSheet.draw(context, 'queenRisen', 110, 30);
  fighterSheet.draw(context, 'bee', 146, 76, { degrees: 225 });
  fighterSheet.draw(context, 'hornet', 16, 20, { degrees: 165 });
  poseShot(context, 'plain', 64, 55, 60);
  poseBurst(context, 80, 46);
  poseHero(context, 34, 68);
}

export function drawCharacter(context: CanvasRenderingContext2D, id: string): void {
  const [, [hull] = HULLS.dart] = Object.entries(HULLS).find(([craft]) => craft === id) ?? [];
  const x = CHARACTER_PICTURE_SIZE.width / 2;
  drawGlow(context, PALETTE.blue, x, 20, 20, 0.7);
  drawEnlarged(context, itemSheet.picture('thrust'), { x, y: 34 }, 2);
  drawEnlarged(context, fighterSheet.picture(hull), { x, y: 16 }, 2);
}

export const SECTOR_PICTURE_SIZE: Size = { width: 104, height: 60 };

/** A sector's sky, with its mothership if that has been met, and else its natives. */
export function drawSectorPicture(
  context: CanvasRenderingContext2D,
  { sector, row, hasEntered, hasMetMothership }: Reached,
): void {
  const { width, height } = SECTOR_PICTURE_SIZE;
  context.save();
  context.translate(sector === 'maelstrom' ? -60 : sector === 'corona' ? width - FIELD.width : 0, -114);
  drawScenery(context, SECTOR_REGIONS[sector], 0);
  context.restore();
  drawStars(context, SECTOR_PICTURE_SIZE);
  if (hasMetMothership) {
    poseMothership(context, row.mothership, {
      x: width / 2,
      y: row.mothership === 'queen' ? 18 : height / 2,
    });
  } else if (hasEntered) {
    for (const [index, look] of Object.values(NATIVES[sector]).entries())
      fighterSheet.draw(context, look, width / 2 + 24 * (index - 1), height / 2);
  } else {
    context.fillStyle = `${PALETTE.ink}b0`;
    context.fillRect(0, 0, width, height);
    FONT.draw(context, '?', width / 2, height / 2 - 7, { align: 'centre', colour: PALETTE.steel, scale: 2 });
  }
}
