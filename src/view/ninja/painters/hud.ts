import type { Rect } from '../../../model/core/geometry';
import { formatTicks } from '../../../model/core/time';
import { DASH, LIVES, MOST_STARS, POINTS } from '../../../model/ninja/tuning';
import { bake } from '../../core/canvas';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { rect } from '../../widgets/rects';
import { HUD, TEACHER_BAR } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { peopleSheet, thingSheet } from '../sheets';

const CAPTION = { colour: PALETTE.silver };
const MIDDLE_Y = 9;
const LONGEST_KEY = 7;

/** What changes so seldom that it is baked into the boards. */
interface Fittings {
  readonly lives: number;
  readonly stars: number;
  readonly parTicks: number;
  readonly hasSmoke: boolean;
  readonly smokeKey: string;
  readonly dashKey: string;
}

const boards = new PictureCache(8);

/** A board of dark lacquer with a red and gold trim. */
export function drawBoard(context: CanvasRenderingContext2D, { x, y, width, height }: Rect): void {
  for (const [depth, colour] of [PALETTE.ink, PALETTE.crimson, PALETTE.night].entries()) {
    context.fillStyle = colour;
    context.fillRect(x + depth, y + depth, width - 2 * depth, height - 2 * depth);
  }
  context.fillStyle = PALETTE.gold;
  for (const left of [x + 1, x + width - 4])
    for (const top of [y + 1, y + height - 2]) context.fillRect(left, top, 3, 1);
}

export function drawHud(drawContext: NinjaDrawContext): void {
  const { context, world, level } = drawContext;
  const { attempt, village } = world;
  const { smokeBombs, rechargeTicks, tally } = village.player;
  const fittings = fittingsOf(drawContext);
  const size = { width: HUD.width, height: HUD.height + TEACHER_BAR.height };
  context.drawImage(
    boards.get(JSON.stringify(fittings), () => bake(size, (board) => paintBoards(board, fittings))),
    0,
    0,
  );

  FONT.draw(context, String(world.score), 6, 10);
  FONT.draw(context, String(world.targetsLeft), 117, 10, { colour: PALETTE.gold });
  if (level.settings.race) {
    const colour = attempt.catches > attempt.stolen ? PALETTE.lime : PALETTE.pink;
    TINY_FONT.draw(context, 'YOU-YORU', 144, 3, CAPTION);
    FONT.draw(context, `${attempt.catches}-${attempt.stolen}`, 144, 10, { colour });
  } else if (tally.chain > 0 && world.phase.name === 'hunting') {
    TINY_FONT.draw(context, `CHAIN ${tally.chain}`, 146, 4, { colour: PALETTE.gold });
    drawBar(context, rect(146, 11, 30, 4), tally.chainTicksLeft / POINTS.chainTicks, PALETTE.gold);
  }
  FONT.draw(context, formatTicks(attempt.ticks), 190, 10);
  FONT.draw(context, String(smokeBombs), 278, 11);
  thingSheet.draw(context, rechargeTicks === 0 ? 'dash' : 'noDash', 320, MIDDLE_Y + 1);
  drawDashGauge(context, rect(329, 13, 32, 4), rechargeTicks);
}

export function drawDashGauge(context: CanvasRenderingContext2D, area: Rect, rechargeTicks: number): void {
  drawBar(
    context,
    area,
    1 - rechargeTicks / DASH.rechargeTicks,
    rechargeTicks === 0 ? PALETTE.cyan : PALETTE.steel,
  );
}

export function drawTeacher(context: CanvasRenderingContext2D, ticksSinceHeSpoke: number): void {
  const frame = ticksSinceHeSpoke < 100 ? ticksSinceHeSpoke / 8 : 0;
  peopleSheet.draw(context, 'teacher', 17, TEACHER_BAR.y + TEACHER_BAR.height - 13, { frame });
}

function fittingsOf({ world, level, options }: NinjaDrawContext): Fittings {
  return {
    lives: world.lives,
    stars: world.starsInReach,
    parTicks: level.parTicks,
    hasSmoke: world.village.player.smokeBombs > 0,
    smokeKey: options.labelFor('smoke'),
    dashKey: options.labelFor('dash'),
  };
}

function paintBoards(context: CanvasRenderingContext2D, fittings: Fittings): void {
  const { lives, stars, parTicks, hasSmoke, smokeKey, dashKey } = fittings;
  drawBoard(context, HUD);
  TINY_FONT.draw(context, 'SCORE', 6, 3, CAPTION);
  for (let life = 0; life < LIVES; life++)
    thingSheet.draw(context, life < lives ? 'life' : 'lostLife', 64 + life * 10, MIDDLE_Y + 1);
  thingSheet.draw(context, 'targetHead', 106, MIDDLE_Y + 1);
  TINY_FONT.draw(context, 'LEFT', 117, 3, CAPTION);
  TINY_FONT.draw(context, `PAR ${formatTicks(parTicks)}`, 190, 3, CAPTION);
  for (let star = MOST_STARS - 1; star >= 0; star--)
    thingSheet.draw(context, star < stars ? 'star' : 'noStar', 234 + star * 8, MIDDLE_Y + 1);
  thingSheet.draw(context, 'smokeBomb', 270, MIDDLE_Y, { tint: hasSmoke ? undefined : PALETTE.slate });
  drawKey(context, 278, smokeKey);
  drawKey(context, 329, dashKey);
  paintTeacherBar(context, TEACHER_BAR.y);
}

export function paintTeacherBar(context: CanvasRenderingContext2D, top: number): void {
  drawBoard(context, { ...TEACHER_BAR, y: top });
  context.fillStyle = PALETTE.maroon;
  context.fillRect(2, top + 2, 30, TEACHER_BAR.height - 4);
  // In play the overlay covers this with his words. The menu's demo has no overlay.
  FONT.draw(context, "MASTER SAGI'S SCHOOL FOR NINJAS", 200, top + 12, {
    align: 'centre',
    colour: PALETTE.silver,
  });
}

export function drawKey(context: CanvasRenderingContext2D, x: number, label: string): void {
  const text = label.slice(0, LONGEST_KEY);
  context.fillStyle = PALETTE.slate;
  context.fillRect(x, 3, TINY_FONT.widthOf(text) + 4, 7);
  TINY_FONT.draw(context, text, x + 2, 4);
}
