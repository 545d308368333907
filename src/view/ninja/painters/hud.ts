import type { Rect } from '../../../model/core/geometry';
import { formatTicks } from '../../../model/core/time';
import { DASH, LIVES, MOST_STARS, POINTS } from '../../../model/ninja/tuning';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { rect } from '../../widgets/rects';
import { HUD, TEACHER_BAR } from '../layout';
import type { Moment } from '../Moment';
import { peopleSheet, thingSheet } from '../sheets';

const CAPTION = { colour: PALETTE.silver };
const MIDDLE_Y = 9;
const LONGEST_KEY = 7;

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

export function drawHud(context: CanvasRenderingContext2D, moment: Moment): void {
  const { world, level, options } = moment;
  const { attempt, village, lives } = world;
  drawBoard(context, HUD);
  drawFigures(context, 6, 'SCORE', String(world.score));
  for (let life = 0; life < LIVES; life++)
    thingSheet.draw(context, life < lives ? 'life' : 'lostLife', 64 + life * 10, MIDDLE_Y + 1);

  thingSheet.draw(context, 'targetHead', 106, MIDDLE_Y + 1);
  drawFigures(context, 117, 'LEFT', String(world.targetsLeft), PALETTE.gold);
  if (level.settings.race) {
    const colour = attempt.catches > attempt.stolen ? PALETTE.lime : PALETTE.pink;
    drawFigures(context, 144, 'YOU-YORU', `${attempt.catches}-${attempt.stolen}`, colour);
  } else if (attempt.chain > 0 && world.phase.name === 'hunting') {
    TINY_FONT.draw(context, `CHAIN ${attempt.chain}`, 146, 4, { colour: PALETTE.gold });
    drawBar(context, rect(146, 11, 30, 4), attempt.chainTicksLeft / POINTS.chainTicks, PALETTE.gold);
  }

  drawFigures(context, 190, `PAR ${formatTicks(level.parTicks)}`, formatTicks(attempt.ticks));
  const stars = world.starsInReach;
  for (let star = MOST_STARS - 1; star >= 0; star--)
    thingSheet.draw(context, star < stars ? 'star' : 'noStar', 234 + star * 8, MIDDLE_Y + 1);

  const { smokeBombs, rechargeTicks } = village.player;
  thingSheet.draw(context, 'smokeBomb', 270, MIDDLE_Y, {
    tint: smokeBombs === 0 ? PALETTE.slate : undefined,
  });
  drawKey(context, 278, options.labelFor('smoke'));
  FONT.draw(context, String(smokeBombs), 278, 11);
  thingSheet.draw(context, rechargeTicks === 0 ? 'dash' : 'noDash', 320, MIDDLE_Y + 1);
  drawKey(context, 329, options.labelFor('dash'));
  drawBar(
    context,
    rect(329, 13, 32, 4),
    1 - rechargeTicks / DASH.rechargeTicks,
    rechargeTicks === 0 ? PALETTE.cyan : PALETTE.steel,
  );
}

/** In play the overlay covers the school's sign with his words. The menu's demo has no overlay. */
export function drawTeacher(context: CanvasRenderingContext2D, ticksSinceHeSpoke: number): void {
  drawBoard(context, TEACHER_BAR);
  context.fillStyle = PALETTE.maroon;
  context.fillRect(2, TEACHER_BAR.y + 2, 30, TEACHER_BAR.height - 4);
  FONT.draw(context, "MASTER SAGI'S SCHOOL FOR NINJAS", 200, TEACHER_BAR.y + 12, {
    align: 'centre',
    colour: PALETTE.silver,
  });
  const frame = ticksSinceHeSpoke < 100 ? ticksSinceHeSpoke / 8 : 0;
  peopleSheet.draw(context, 'teacher', 17, TEACHER_BAR.y + TEACHER_BAR.height - 13, { frame });
}

function drawKey(context: CanvasRenderingContext2D, x: number, label: string): void {
  const text = label.slice(0, LONGEST_KEY);
  context.fillStyle = PALETTE.slate;
  context.fillRect(x, 3, TINY_FONT.widthOf(text) + 4, 7);
  TINY_FONT.draw(context, text, x + 2, 4);
}

function drawFigures(
  context: CanvasRenderingContext2D,
  x: number,
  caption: string,
  value: string,
  colour: string = PALETTE.white,
): void {
  TINY_FONT.draw(context, caption, x, 3, CAPTION);
  FONT.draw(context, value, x, 10, { colour });
}
