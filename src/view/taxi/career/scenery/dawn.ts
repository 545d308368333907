import { secondsToTicks } from '../../../../model/core/time';
import { bakePixels, withOpacity } from '../../../core/canvas';
import { ditheredStep } from '../../../core/dither';
import { PALETTE } from '../../../core/palette';
import { PictureCache } from '../../../core/PictureCache';
import { SCREEN } from '../../layout';
import type { CareerDrawContext } from '../CareerDrawContext';

/** From the west to the sunrise. */
const LIGHT = [
  `${PALETTE.cobalt}30`,
  `${PALETTE.violet}38`,
  `${PALETTE.purple}2c`,
  `${PALETTE.magenta}30`,
  `${PALETTE.magenta}44`,
  `${PALETTE.orange}58`,
  `${PALETTE.gold}68`,
];
const FIRST_LIGHT = 0.3;

const pictures = new PictureCache();

/** Daylight creeps over the ground from the right as the last night runs out. */
export function drawDawn({ context, night }: CareerDrawContext): void {
  const light = pictures.get('dawn', () =>
    bakePixels(SCREEN, (x, y) =>
      ditheredStep(LIGHT, (x + (SCREEN.height - y) / 4) / (SCREEN.width + SCREEN.height / 4), x, y),
    ),
  );
  withOpacity(context, FIRST_LIGHT + night.ticks / secondsToTicks(night.plan.seconds), () =>
    context.drawImage(light, 0, 0),
  );
}
