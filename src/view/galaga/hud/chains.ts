import { CHAIN, FIELD } from '../../../model/galaga/tuning';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { GOLD_TEXT, ICE_TEXT } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { LIVERIES } from '../liveries';

const TOP_Y = 19;
const MARGIN_PX = 4;
const BAR = { width: 26, height: 3 };
/** Its bar turns red when it is this near to dropping a step. */
const FADING_TICKS = 40;

/** Each player's multiplier, in their own top corner, over a bar that fills toward the next step. It is named until it rises. */
export function drawChains({ context, world }: GalagaDrawContext): void {
  if (!world.field.mode.hasChain) return;
  for (const {
    player: { seat, chain },
  } of world.ships) {
    const { multiplier, share, ticksLeft } = chain;
    const x = seat === 0 ? MARGIN_PX : FIELD.width - MARGIN_PX - BAR.width;
    const colour =
      multiplier === CHAIN.mostMultiplier ? GOLD_TEXT : multiplier > 1 ? ICE_TEXT : PALETTE.silver;
    FONT.draw(context, `×${multiplier}`, x, TOP_Y, { colour, outline: PALETTE.ink });
    drawBar(
      context,
      { x, y: TOP_Y + 9, ...BAR },
      share,
      ticksLeft < FADING_TICKS ? PALETTE.red : LIVERIES[seat].glow,
    );
    if (multiplier === 1) TINY_FONT.draw(context, 'CHAIN', x, TOP_Y + 14, { colour, outline: PALETTE.ink });
  }
}
