import type { Rect } from '../../../model/core/geometry';
import { formatTicks } from '../../../model/core/time';
import { FEATS, type Feat } from '../../../model/ninja/stealth/tuning';
import { DASH, LIVES, MOST_STARS, POINTS } from '../../../model/ninja/tuning';
import { bake } from '../../core/canvas';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { rect } from '../../widgets/rects';
import { HUD, TEACHER_BAR } from '../layout';
import { drawFeat } from '../night/feats';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { nightSheet, peopleSheet, thingSheet } from '../sheets';

const CAPTION = { colour: PALETTE.silver };
const MIDDLE_Y = 9;
const LONGEST_KEY = 7;

/** Where each group of figures begins. By night there is one more tool to fit in. */
const LEFTS = {
  range: { lives: 64, left: 106, race: 144, par: 190, stars: 234, smoke: 270, dash: 320 },
  lines: { lives: 56, left: 84, race: 114, par: 152, stars: 197, smoke: 276, dash: 320 },
} as const;
const LOGS_X = 240;

/** What changes so seldom that it is baked into the boards. */
interface Fittings {
  readonly sight: keyof typeof LEFTS;
  readonly lives: number;
  readonly stars: number;
  readonly feats: readonly Feat[];
  readonly parTicks: number;
  readonly hasSmoke: boolean;
  readonly hasLog: boolean;
  readonly keys: Readonly<Record<'smoke' | 'dash' | 'decoy', string>>;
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
  const { smokeBombs, logs, rechargeTicks, tally } = village.player;
  const lefts = LEFTS[level.settings.sight];
  const fittings = fittingsOf(drawContext);
  const size = { width: HUD.width, height: HUD.height + TEACHER_BAR.height };
  context.drawImage(
    boards.get(JSON.stringify(fittings), () => bake(size, (board) => paintBoards(board, fittings))),
    0,
    0,
  );

  FONT.draw(context, String(world.score), 6, 10);
  FONT.draw(context, String(world.targetsLeft), lefts.left + 11, 10, { colour: PALETTE.gold });
  if (level.isRace) {
    const colour = attempt.catches > attempt.stolen ? PALETTE.lime : PALETTE.pink;
    TINY_FONT.draw(context, 'YOU-YORU', lefts.race, 3, CAPTION);
    FONT.draw(context, `${attempt.catches}-${attempt.stolen}`, lefts.race, 10, { colour });
  } else if (tally.chain > 0 && world.phase.name === 'hunting') {
    TINY_FONT.draw(context, `CHAIN ${tally.chain}`, lefts.race + 2, 4, { colour: PALETTE.gold });
    drawBar(context, rect(lefts.race + 2, 11, 30, 4), tally.chainTicksLeft / POINTS.chainTicks, PALETTE.gold);
  }
  FONT.draw(context, formatTicks(attempt.ticks), lefts.par, 10);
  FONT.draw(context, String(smokeBombs), lefts.smoke + 8, 11);
  if (level.hasSightLines) FONT.draw(context, String(logs), LOGS_X + 7, 11);
  thingSheet.draw(context, rechargeTicks === 0 ? 'dash' : 'noDash', lefts.dash, MIDDLE_Y + 1);
  drawDashGauge(context, rect(lefts.dash + 9, 13, 32, 4), rechargeTicks);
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
  const { stars, feats } = world.gradeInReach;
  const { smokeBombs, logs } = world.village.player;
  return {
    sight: level.settings.sight,
    lives: world.lives,
    stars,
    feats,
    parTicks: level.parTicks,
    hasSmoke: smokeBombs > 0,
    hasLog: logs > 0,
    keys: {
      smoke: options.labelFor('smoke'),
      dash: options.labelFor('dash'),
      decoy: options.labelFor('decoy'),
    },
  };
}

function paintBoards(context: CanvasRenderingContext2D, fittings: Fittings): void {
  const { sight, parTicks, hasSmoke, keys } = fittings;
  const lefts = LEFTS[sight];
  drawBoard(context, HUD);
  TINY_FONT.draw(context, 'SCORE', 6, 3, CAPTION);
  thingSheet.draw(context, 'targetHead', lefts.left, MIDDLE_Y + 1);
  TINY_FONT.draw(context, 'LEFT', lefts.left + 11, 3, CAPTION);
  TINY_FONT.draw(context, `PAR ${formatTicks(parTicks)}`, lefts.par, 3, CAPTION);
  if (sight === 'lines') paintNightFittings(context, fittings);
  else paintDayFittings(context, fittings);
  thingSheet.draw(context, 'smokeBomb', lefts.smoke, MIDDLE_Y, {
    tint: hasSmoke ? undefined : PALETTE.slate,
  });
  drawKey(context, lefts.smoke + 8, keys.smoke);
  drawKey(context, lefts.dash + 9, keys.dash);
  paintTeacherBar(context, TEACHER_BAR.y);
}

function paintDayFittings(context: CanvasRenderingContext2D, { lives, stars }: Fittings): void {
  for (let life = 0; life < LIVES; life++)
    thingSheet.draw(context, life < lives ? 'life' : 'lostLife', LEFTS.range.lives + life * 10, MIDDLE_Y + 1);
  for (let star = MOST_STARS - 1; star >= 0; star--)
    thingSheet.draw(context, star < stars ? 'star' : 'noStar', LEFTS.range.stars + star * 8, MIDDLE_Y + 1);
}

function paintNightFittings(
  context: CanvasRenderingContext2D,
  { lives, feats, hasLog, keys }: Fittings,
): void {
  thingSheet.draw(context, lives > 0 ? 'life' : 'lostLife', LEFTS.lines.lives, MIDDLE_Y + 1);
  FONT.draw(context, String(lives), LEFTS.lines.lives + 7, 7, { colour: PALETTE.pink });
  for (const [index, feat] of FEATS.entries())
    drawFeat(context, feat, feats.includes(feat), { x: LEFTS.lines.stars + index * 12, y: MIDDLE_Y + 1 });
  nightSheet.draw(context, 'logIcon', LOGS_X, MIDDLE_Y + 1, { tint: hasLog ? undefined : PALETTE.slate });
  drawKey(context, LOGS_X + 7, keys.decoy);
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
