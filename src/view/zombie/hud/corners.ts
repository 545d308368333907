// The figures along the top.
import type { Seat } from '../../../model/core/seats';
import { FIELD, PARTIES, PLAYER } from '../../../model/zombie/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import type { ReadoutDesign } from '../../core/Readout';
import { drawSeatMark } from '../../core/seatMarks';
import { rect } from '../../widgets/rects';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { itemSheet } from '../sheets';
import { fill } from '../strokes';
import { PLATE } from './Plate';

const WIDTH = 90;
/** Beside a seat's hearts, for its mark. */
const MARK_ROOM_PX = 15;

export type VitalsDesign = ReadoutDesign<ZombieDrawContext, { lives: number; cash: number }>;
export type ScoresDesign = ReadoutDesign<
  ZombieDrawContext,
  { clock: string; score: number; best: number; kits: number }
>;

export const VITALS: VitalsDesign = {
  area: rect(2, 2, WIDTH, 31),
  read: ({ world: { player } }) => ({ lives: player.lives, cash: player.stats.cash }),
  paint: (context, { lives, cash }) => paintVitals(context, lives, cash),
};

/** For two: the first seat's in the left corner, and the second's in the right. */
export function seatVitals(seat: Seat): VitalsDesign {
  const width = MARK_ROOM_PX + WIDTH;
  return {
    area: rect(seat === 0 ? 2 : FIELD.width - 2 - width, 2, width, 31),

    read({ world }) {
      const { lives, stats } = world.arena.players[seat] ?? world.player;
      return { lives, cash: stats.cash };
    },

    paint(context, { lives, cash }) {
      context.save();
      if (seat === 1) context.translate(WIDTH - vitalsWidth(lives, cash), 0);
      fill(context, PLATE, 0, 0, MARK_ROOM_PX, 31);
      drawSeatMark(context, seat, { x: 8, y: 15 });
      context.translate(MARK_ROOM_PX, 0);
      paintVitals(context, lives, cash);
      context.restore();
    },
  };
}

function vitalsWidth(lives: number, cash: number): number {
  return 5 + Math.max(14 * Math.max(lives, PLAYER.lives), 9 * String(cash).length + 12);
}

function paintVitals(context: CanvasRenderingContext2D, lives: number, cash: number): void {
  fill(context, PLATE, 0, 0, vitalsWidth(lives, cash), 31);
  for (let heart = 0; heart < Math.max(lives, PLAYER.lives); heart++)
    itemSheet.draw(context, heart < lives ? 'heart' : 'heartLost', 9 + 14 * heart, 8);
  paintCash(context, cash, 8, 23);
}

/** From the middle of the dollar sign. */
export function paintCash(context: CanvasRenderingContext2D, cash: number, x: number, y: number): void {
  itemSheet.draw(context, 'dollar', x, y);
  for (const [place, frame] of Array.from(String(cash), Number).entries())
    itemSheet.draw(context, 'digits', x + 11 + 9 * place, y, { frame });
}

export const SCORES: ScoresDesign = {
  area: rect(FIELD.width - 2 - WIDTH, 2, WIDTH, 29),

  read: ({ world: { clock, score, arena }, options }) => ({
    clock,
    score,
    best: Math.max(options.bestScore, score),
    kits: arena.firstAid.kits,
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

const TEAM_WIDTH = 120;

/** What two share, between their corners: the first aid kits, the clock and the score. */
export const TEAM_SCORES: ScoresDesign = {
  ...SCORES,
  area: rect((FIELD.width - TEAM_WIDTH) / 2, 2, TEAM_WIDTH, 17),

  paint(context, { clock, score, best, kits }) {
    fill(context, PLATE, 0, 0, TEAM_WIDTH, 17);
    for (let kit = 0; kit < PARTIES[2].firstAidKits; kit++)
      itemSheet.draw(context, 'firstAid', 8 + 13 * kit, 8, { tint: kit < kits ? undefined : PALETTE.dusk });
    FONT.draw(context, clock, 33, 5);
    TINY_FONT.draw(context, `SCORE ${score}`, TEAM_WIDTH - 3, 2, { align: 'right', colour: PALETTE.gold });
    TINY_FONT.draw(context, `BEST ${best}`, TEAM_WIDTH - 3, 10, { align: 'right', colour: PALETTE.silver });
  },
};
