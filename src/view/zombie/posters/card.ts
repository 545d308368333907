import { CARD_SIZE } from '../../GameLook';
import { poseCrowd, poseShooter } from './cast';
import { drawSkyline } from './skyline';

/** One survivor against the sunset, and what is coming. */
export function drawCard(context: CanvasRenderingContext2D): void {
  drawSkyline(context, CARD_SIZE, {
    hour: 'sunset',
    horizonY: 34,
    orb: { x: 30, y: 15, radius: 9 },
    heightPx: 19,
  });
  poseCrowd(context, [
    ['miniBossAttacking', 66, 41],
    ['normal', 55, 48],
    ['dancer', 72, 52],
  ]);
  poseShooter(context, 'machineGun', { x: 10, y: 35 });
}
