import type { Rect, Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { SEATS, type Pair, type Seat } from '../../../model/core/seats';
import type { Match, RoundResult } from '../../../model/ninja/Match';
import { HEROES } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { drawSeatMark, SEAT_COLOURS } from '../../core/seatMarks';
import { narrowed, strip } from '../../widgets/rects';
import { BANNER_DELAY_TICKS } from '../bannerTiming';
import { VIEWPORT } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { bannerArea, CENTRED, MIDDLE_X, TITLE } from './banners';
import { drawFigure, HERO_ROLES } from './figures';
import { drawBoard } from './hud';

const RESULT = { width: 190, height: 62 };
/** Where a result may stand, down the view: the middle for choice. The last is clear of the shell's caption. */
const RESULT_TOPS_PX = [86, 8, 152];
/** A player this far from a banner is not covered by it. */
const CLEAR_PX = 24;
const GO_TICKS = 30;

export function drawMatchBanner(drawContext: NinjaDrawContext, match: ReadOnly<Match>): void {
  const { context, world, phaseTicks } = drawContext;
  const { phase } = world;
  if (phase.name === 'hunting' && phaseTicks < GO_TICKS)
    FONT.draw(context, 'GO!', MIDDLE_X, bannerArea(world).y + 14, { ...TITLE, scale: 3 });
  if (phase.name === 'roundOver' && phaseTicks >= BANNER_DELAY_TICKS)
    drawResult(drawContext, match, phase.result);
}

function drawResult(
  drawContext: NinjaDrawContext,
  match: ReadOnly<Match>,
  result: ReadOnly<RoundResult>,
): void {
  const { context, world, panes, phaseTicks } = drawContext;
  const area = resultArea(panes.places);
  const winner = match.isOver ? match.winner : result.winner;
  const title = winner === null ? 'A DRAW' : `${HEROES[winner]} WINS`;
  const what = match.isOver ? 'THE MATCH' : `ROUND ${world.level}`;
  const [rounds, catches] = [
    `ROUNDS ${versus(match.wins)}`,
    `CATCHES ${versus((match.isOver ? match : result).catches)}`,
  ];

  drawBoard(context, area);
  TINY_FONT.draw(context, result.ranOutOfTime ? `TIME IS UP  -  ${what}` : what, MIDDLE_X, area.y + 6, {
    ...CENTRED,
    colour: PALETTE.gold,
  });
  FONT.draw(context, title, MIDDLE_X, area.y + 15, {
    ...TITLE,
    colour: winner === null ? PALETTE.mist : [PALETTE.white, SEAT_COLOURS[winner], SEAT_COLOURS[winner]],
  });
  FONT.draw(context, match.isOver ? rounds : catches, MIDDLE_X, area.y + 36, CENTRED);
  FONT.draw(context, match.isOver ? catches : rounds, MIDDLE_X, area.y + 48, {
    ...CENTRED,
    colour: PALETTE.silver,
  });
  for (const seat of SEATS) drawEntrant(context, seat, area, seat === winner ? phaseTicks : 0);
}

function drawEntrant(context: CanvasRenderingContext2D, seat: Seat, area: Rect, cheerTicks: number): void {
  const side = seat === 0 ? -1 : 1;
  const hop = Math.abs(Math.sin(cheerTicks / 7)) * 4;
  drawSeatMark(context, seat, { x: MIDDLE_X + side * 82, y: area.y + 47 });
  drawFigure(context, HERO_ROLES[seat], 'down', { x: MIDDLE_X + side * 65, y: area.y + 50 - hop });
}

function versus(counts: ReadOnly<Pair<number>>): string {
  return counts.join('-');
}

/** The first place that covers neither player. */
export function resultArea(players: readonly Vector[]): Rect {
  const areaAt = (top: number): Rect => narrowed(strip(VIEWPORT, top, RESULT.height), RESULT.width);
  const clearanceOf = (top: number): number => {
    const { x, y, width, height } = areaAt(top);
    const gaps = players.map((at) => Math.max(x - at.x, at.x - x - width, y - at.y, at.y - y - height));
    return Math.min(CLEAR_PX, ...gaps);
  };
  return areaAt(RESULT_TOPS_PX.reduce((best, top) => (clearanceOf(top) > clearanceOf(best) ? top : best)));
}
