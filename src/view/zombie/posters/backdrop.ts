import type { Size } from '../../../model/core/geometry';
import { propSheet } from '../sheets';
import { poseCrowd, poseShooter } from './cast';
import { drawSkyline } from './skyline';

/** Only the sides show during play, so the survivor holds one and the dead crowd the other. */
export function drawBackdrop(context: CanvasRenderingContext2D, size: Size): void {
  const { width, height } = size;
  const horizonY = height - 46;
  drawSkyline(context, size, { hour: 'sunset', horizonY, orb: { x: 27, y: 44, radius: 16 }, heightPx: 104 });
  for (const [x, y] of [
    [12, 70],
    [40, 22],
    [width - 30, 14],
    [width - 14, 24],
  ] as const) {
    propSheet.draw(context, 'crow', x, y);
  }
  propSheet.draw(context, 'burntCar', 16, horizonY + 1);
  propSheet.draw(context, 'barrel', 46, horizonY + 8);
  poseShooter(context, 'machineGun', { x: 13, y: height - 18 });
  poseCrowd(context, [
    ['strong', width - 13, height - 9],
    ['normal', width - 40, height - 3],
    ['clerk', width - 28, height + 4],
    ['dancer', width - 44, height - 18],
    ['frailPale', width - 27, height - 23],
    ['runner', width - 74, height - 8],
    ['miniBoss', width - 112, height - 20],
  ]);
}
