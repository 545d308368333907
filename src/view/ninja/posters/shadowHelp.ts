import type { Season } from '../../../model/ninja/map/settings';
import { FEATS } from '../../../model/ninja/stealth/tuning';
import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import { HELP_PICTURE_SIZE, type HelpTopic } from '../../GameLook';
import { CELL_PX } from '../layout';
import { drawFeat } from '../night/feats';
import { drawSuspicion } from '../night/nightVillage';
import { lightTile } from '../night/senses';
import { drawFigure, MOONLIT_HALO, paintStill } from '../painters/figures';
import { nightSheet } from '../sheets';

/** The middle of the row that the action is in. */
const Y = 24;
const MOONLIT = { halo: MOONLIT_HALO };

/** Three rows of four map codes, with these columns of the middle row lit. */
function stage(
  context: CanvasRenderingContext2D,
  season: Season,
  codes: readonly number[],
  lit: readonly number[] = [],
): void {
  const grid = { width: 4, height: 3, codes: Int8Array.from(codes) };
  paintStill(context, grid, { season, sight: 'lines' }, { x: 0, y: 0, ...HELP_PICTURE_SIZE });
  for (const column of lit) context.drawImage(lightTile('calm', 0b0101), column * CELL_PX, CELL_PX);
}

const TOPICS: readonly HelpTopic[] = [
  {
    title: 'Keep out of the light',
    text: 'Trackers see only the lit cells. Stand in one and his mark fills; when it is full he shouts, and gives chase.',
    drawPicture(context) {
      stage(context, 'spring', [12, 12, 12, 12, -1, -1, -1, -1, -1, 2, -1, 12], [1, 2, 3]);
      drawFigure(context, 'monster', 'right', { x: 9, y: Y }, MOONLIT);
      drawSuspicion(context, { x: 22, y: 9 }, 0.6);
      drawFigure(context, 'player', 'left', { x: 54, y: Y });
    },
  },
  {
    title: 'Grass and stones',
    text: 'Tall grass hides you, unless he walks straight up to it. Patrols follow the stepping stones, and an arrow shows a turn.',
    drawPicture(context) {
      stage(context, 'spring', [12, 1, 1, 1, 3, 3, 3, 3, -1, 1, 1, 12], [1, 2, 3]);
      drawFigure(context, 'player', 'down', { x: 42, y: 11 });
      nightSheet.draw(context, 'bladesInFront', 42, 15);
      drawFigure(context, 'monster', 'right', { x: 9, y: Y }, { ...MOONLIT, frame: 1 });
    },
  },
  {
    title: 'Noise',
    text: 'Puddles, raked sand and a dash ({dash}) are heard as far as their ring. Trackers come to look, and copies bolt.',
    drawPicture(context) {
      stage(context, 'summer', [13, 13, 13, 13, 8, 8, -1, -1, 11, 11, 11, 8]);
      for (const radius of [14, 26]) drawRing(context, { x: 22, y: Y }, radius, { colour: PALETTE.cyan });
      drawFigure(context, 'player', 'right', { x: 22, y: Y }, { frame: 1 });
      drawFigure(context, 'monster', 'left', { x: 55, y: Y }, MOONLIT);
    },
  },
  {
    title: 'Log, smoke and scroll',
    text: '{decoy} throws a log: they come, and stare at it. {smoke} ends a chase. Under a scroll they flee, and vanish at your touch.',
    drawPicture(context) {
      stage(context, 'autumn', [14, 14, 14, 14, 9, 9, 9, 9, 9, 9, 9, 9]);
      drawRing(context, { x: 32, y: Y }, 13, { colour: PALETTE.cream, stepPx: 2 });
      nightSheet.draw(context, 'log', 32, Y, { degrees: 15 });
      nightSheet.draw(context, 'scroll', 9, Y + 2);
      drawFigure(context, 'fox', 'left', { x: 55, y: Y + 2 }, { ...MOONLIT, frame: 1 });
    },
  },
  {
    title: 'Four masks',
    text: 'The crow chases longest. The fox answers any shout, and cuts you off. The ox guards. The blind hare hears you move.',
    drawPicture(context) {
      stage(context, 'winter', [13, 13, 13, 13, -1, -1, -1, -1, -1, -1, -1, -1]);
      for (const [index, role] of (['monster', 'fox', 'ox', 'hare'] as const).entries())
        drawFigure(context, role, 'down', { x: 8 + index * 16, y: Y + 4 }, MOONLIT);
    },
  },
  {
    title: 'Three kinds of copy',
    text: 'A sleeper wakes at a noise. A stroller bolts if he sees you, and a drummer calls the trackers. Unawares, each pays more.',
    drawPicture: (context) => stage(context, 'summer', [12, 12, 12, 12, 27, 18, -1, 28, -1, -1, 0, -1]),
  },
  {
    title: 'Yoru',
    text: 'In a race, catch more than he does; a log sends him astray. In the duel, touch him before his mark is half full.',
    drawPicture(context) {
      stage(context, 'autumn', [12, 12, 6, 12, -1, 7, -1, -1, 1, -1, -1, 7]);
      drawFigure(context, 'player', 'right', { x: 9, y: Y + 3 }, { frame: 1 });
      nightSheet.draw(context, 'sleeper', 32, Y + 4);
      nightSheet.draw(context, 'wanted', 30, 13, { halo: PALETTE.gold });
      drawFigure(context, 'rival', 'left', { x: 55, y: Y + 3 }, { frame: 1 });
    },
  },
  {
    title: 'Stars and chapters',
    text: 'One star each for par, no chase, and no smoke, log or scroll; earn them on any visits. Each chapter refills your lives.',
    drawPicture(context) {
      stage(context, 'spring', [12, 12, 12, 12, -1, -1, -1, -1, 1, 1, 1, 1]);
      for (const [index, feat] of FEATS.entries())
        drawFeat(context, feat, true, { x: 14 + index * 18, y: Y });
    },
  },
];

export const shadowHelpTopics = TOPICS.map((topic) => ({ ...topic, mode: 'shadow' }));
