import { TICKS_PER_SECOND } from '../../../model/core/time';
import { CARAVAN, FIELD } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import { FONT } from '../../core/PixelFont';
import { GOLD_TEXT } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';

const SCALE = 8;
const PEAK_OPACITY = 0.55;

/** A caravan's last seconds, large enough to be read without looking, and behind everything that moves. */
export function drawCountdown({ context, world: { ticksLeft } }: GalagaDrawContext): void {
  const secondsLeft = (ticksLeft ?? Infinity) / TICKS_PER_SECOND;
  if (secondsLeft === 0 || secondsLeft > CARAVAN.countdownSeconds) return;
  const shown = Math.ceil(secondsLeft);
  withOpacity(context, PEAK_OPACITY * Math.min(1, 2 * (secondsLeft - shown + 1)), () =>
    FONT.draw(context, String(shown), FIELD.width / 2, (FIELD.height - FONT.height * SCALE) / 2, {
      align: 'centre',
      colour: GOLD_TEXT,
      scale: SCALE,
    }),
  );
}
