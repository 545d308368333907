// The figures in the top corners.
import { FIELD, PLAYER } from '../../../model/zombie/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import type { ReadoutDesign } from '../../core/Readout';
import { rect } from '../../widgets/rects';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { itemSheet } from '../sheets';
import { fill } from '../strokes';

/** Behind figures, which a crowd would drown. */
const PLATE = '#0b0a1ae0';
const WIDTH = 90;

export const VITALS: ReadoutDesign<ZombieDrawContext, { lives: number; cash: number }> = {
  area: rect(2, 2, WIDTH, 31),

  read: ({ world }) => ({ lives: world.player.lives, cash: world.arena.stats.cash }),

  paint(context, { lives, cash }) {
    const hearts = Math.max(lives, PLAYER.lives);
    const digits = Array.from(String(cash), Number);
    fill(context, PLATE, 0, 0, 5 + Math.max(14 * hearts, 9 * digits.length + 12), 31);
    for (let heart = 0; heart < hearts; heart++)
      itemSheet.draw(context, heart < lives ? 'heart' : 'heartLost', 9 + 14 * heart, 8);
    itemSheet.draw(context, 'dollar', 8, 23);
    for (const [place, frame] of digits.entries())
      itemSheet.draw(context, 'digits', 19 + 9 * place, 23, { frame });
  },
};

export const SCORES: ReadoutDesign<ZombieDrawContext, { clock: string; score: number; best: number }> = {
  area: rect(FIELD.width - 2 - WIDTH, 2, WIDTH, 29),

  read: ({ world: { clock, score }, options }) => ({
    clock,
    score,
    best: Math.max(options.bestScore, score),
  }),

  paint(context, { clock, score, best }) {
    const style = { outline: PALETTE.ink, align: 'right' } as const;
    const plateWidth = 6 + Math.max(TINY_FONT.widthOf(`SCORE ${best}`), FONT.widthOf(clock));
    fill(context, PLATE, WIDTH - plateWidth, 0, plateWidth, 29);
    FONT.draw(context, clock, WIDTH - 2, 2, style);
    TINY_FONT.draw(context, `SCORE ${score}`, WIDTH - 2, 13, { ...style, colour: PALETTE.gold });
    TINY_FONT.draw(context, `BEST ${best}`, WIDTH - 2, 21, { ...style, colour: PALETTE.silver });
  },
};
