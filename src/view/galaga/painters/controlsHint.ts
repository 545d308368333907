import { secondsToTicks } from '../../../model/core/time';
import { FIELD } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import type { Moment } from '../Moment';

const HINT = { ticks: secondsToTicks(7), fadeTicks: 40, y: 222, gapPx: 12 };

/** The controls, as key caps, for the first seconds of a run. */
export function drawControlsHint({ context, world, options }: Moment): void {
  if (world.ticks >= HINT.ticks || world.ending !== null) return;
  const hints = [
    { name: 'MOVE', keys: `${options.labelFor('left')} ${options.labelFor('right')}` },
    { name: 'FIRE', keys: options.labelFor('fire') },
    ...(world.field.mode.hasExtras ? [{ name: 'BOMB', keys: options.labelFor('bomb') }] : []),
  ];
  const widthIn = (font: typeof FONT): number =>
    hints.reduce((sum, { keys }) => sum + font.widthOf(keys) + 8 + HINT.gapPx, -HINT.gapPx);
  const font = widthIn(FONT) < FIELD.width ? FONT : TINY_FONT;

  withOpacity(context, (HINT.ticks - world.ticks) / HINT.fadeTicks, () => {
    let left = Math.round((FIELD.width - widthIn(font)) / 2);
    for (const { name, keys } of hints) {
      const width = font.widthOf(keys) + 8;
      context.fillStyle = PALETTE.steel;
      context.fillRect(left, HINT.y - 2, width, font.height + 5);
      context.fillRect(left + 1, HINT.y - 3, width - 2, font.height + 7);
      context.fillStyle = PALETTE.night;
      context.fillRect(left + 1, HINT.y - 2, width - 2, font.height + 4);
      font.draw(context, keys, left + 4, HINT.y);
      const label = { align: 'centre', colour: PALETTE.cyan, outline: PALETTE.ink } as const;
      TINY_FONT.draw(context, name, left + width / 2, HINT.y + font.height + 7, label);
      left += width + HINT.gapPx;
    }
  });
}
