import type { Season } from '../../../model/ninja/map/settings';
import { withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { drawSeatMark } from '../../core/seatMarks';
import { HELP_PICTURE_SIZE, type HelpTopic } from '../../GameLook';
import { drawFigure, paintStill } from '../painters/figures';
import { thingSheet } from '../sheets';

const CAPTION = { align: 'centre', outline: PALETTE.ink, colour: PALETTE.gold } as const;

/** The middle of the row that the action is in. */
const Y = 24;

/** Three rows of four map codes, of which half the last row shows. */
function stage(context: CanvasRenderingContext2D, season: Season, codes: readonly number[]): void {
  paintStill(
    context,
    { width: 4, height: 3, codes: Int8Array.from(codes) },
    { season, sight: 'range' },
    {
      x: 0,
      y: 0,
      ...HELP_PICTURE_SIZE,
    },
  );
}

export const helpTopics: readonly HelpTopic[] = [
  {
    title: 'Catch the copies',
    text: 'Walk into everyone in orange. They run when you are within 8 cells, but never plan: drive them into corners.',
    drawPicture(context) {
      stage(context, 'spring', [12, 12, 12, 12, -1, 2, -1, 12, 0, -1, 12, 12]);
      drawFigure(context, 'player', 'right', { x: 12, y: Y }, { frame: 1 });
      drawFigure(context, 'target', 'left', { x: 40, y: Y });
      thingSheet.draw(context, 'targetAlert', 40, 7);
    },
  },
  {
    title: 'Keep clear of Yoru',
    text: 'Trackers in black sense you from 16 cells, through walls, and take the shortest way. {range} shows their range.',
    drawPicture(context) {
      stage(context, 'autumn', [14, 14, 14, 14, 9, 9, 9, 9, -1, 7, -1, 1]);
      drawFigure(context, 'monster', 'right', { x: 14, y: Y }, { frame: 1 });
      thingSheet.draw(context, 'monsterAlert', 14, 7);
      drawFigure(context, 'player', 'right', { x: 48, y: Y }, { frame: 3 });
    },
  },
  {
    title: 'Smoke bombs',
    text: '{smoke} hides you for three seconds: nobody senses you, and you can walk through a tracker. Pick up more on the way.',
    drawPicture(context) {
      stage(context, 'summer', [13, 13, 13, 13, -1, -1, 17, 23, 13, 13, 13, 13]);
      thingSheet.draw(context, 'baffled', 40, 7);
      thingSheet.draw(context, 'smoke', 17, Y, { frame: 2 });
      withOpacity(context, 0.8, () => drawFigure(context, 'player', 'right', { x: 20, y: Y }, { frame: 1 }));
    },
  },
  {
    title: 'Dash',
    text: '{dash} carries you three cells in a blink, and recharges in three seconds. It does not protect you.',
    drawPicture(context) {
      stage(context, 'spring', [15, 15, 15, 15, 10, 10, 10, 10, 15, 15, 15, 15]);
      for (const x of [20, 32]) {
        withOpacity(context, x / 50, () =>
          drawFigure(context, 'player', 'right', { x, y: Y }, { frame: 1, tint: PALETTE.ice }),
        );
      }
      drawFigure(context, 'player', 'right', { x: 46, y: Y }, { frame: 1 });
    },
  },
  {
    title: 'Chains and stars',
    text: 'Quick catches in a row pay up to 500 each. Beat par, in time and in smoke, for three stars. Two win back a life; in Endless, three.',
    drawPicture(context) {
      stage(context, 'spring', [-1, 2, -1, -1, 16, -1, 18, 18, -1, 0, -1, 1]);
      thingSheet.draw(context, 'puff', 24, Y, { frame: 2 });
      FONT.draw(context, '300', 24, 3, CAPTION);
      thingSheet.draw(context, 'star', 55, 6);
    },
  },
  {
    title: 'Walls, baskets, gates',
    text: 'Wooden walls slide to and fro, and block everyone. Baskets let out more copies, and red gates more trackers.',
    drawPicture: (context) => stage(context, 'winter', [13, 13, 14, 14, 19, -1, 22, 21, -1, 5, -1, -1]),
  },
  {
    title: 'Races',
    text: 'In a race the trackers hunt the copies too. Catch more than they do: a tie loses.',
    drawPicture(context) {
      stage(context, 'autumn', [-1, -1, -1, 7, -1, 3, 3, -1, 7, -1, -1, -1]);
      drawFigure(context, 'player', 'right', { x: 10, y: Y + 3 }, { frame: 1 });
      drawFigure(context, 'target', 'down', { x: 32, y: Y + 3 });
      drawFigure(context, 'monster', 'left', { x: 54, y: Y + 3 }, { frame: 1 });
      FONT.draw(context, '4-3', 32, 3, CAPTION);
    },
  },
  {
    title: 'Two players',
    text: 'Race Yoru himself: more catches win the round. A tracker only knocks you down, but one of your copies gets away.',
    drawPicture(context) {
      stage(context, 'spring', [-1, 2, -1, -1, 3, 3, 3, 3, -1, -1, 0, -1]);
      drawFigure(context, 'player', 'right', { x: 11, y: Y + 4 }, { frame: 1 });
      drawFigure(context, 'target', 'down', { x: 32, y: Y + 4 });
      drawFigure(context, 'rival', 'left', { x: 53, y: Y + 4 }, { frame: 3 });
      drawSeatMark(context, 0, { x: 11, y: 8 });
      drawSeatMark(context, 1, { x: 53, y: 8 });
    },
  },
  {
    title: 'Make your own',
    text: 'Choose Campaign, Play, then Map Editor. Or type a map as a text file, and drop it on the window.',
    drawPicture(context) {
      stage(context, 'summer', [14, 14, 6, 12, 16, -1, -1, 12, 15, 15, -1, 4]);
      for (const [x, y, code] of [
        [24, 21, '-1'],
        [40, 21, '-1'],
        [56, 12, '12'],
      ] as const)
        FONT.draw(context, code, x, y, CAPTION);
    },
  },
];
