import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { formatTicks } from '../../../model/core/time';
import type { NinjaWorld } from '../../../model/ninja/NinjaWorld';
import { MOST_STARS } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { narrowed, strip } from '../../widgets/rects';
import { BANNER_DELAY_TICKS, starLightsAt } from '../bannerTiming';
import { Camera } from '../Camera';
import { VIEWPORT } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { thingSheet } from '../sheets';
import { drawBoard } from './hud';

export const MIDDLE_X = VIEWPORT.width / 2;
export const CENTRED = { align: 'centre' } as const;
export const TITLE = { ...CENTRED, scale: 2, outline: PALETTE.ink } as const;

/** Clear of the shell's caption at the foot of the field. */
const MARGIN_PX = 26;

/** A banner keeps to the half of the view that she is not in. */
export function bannerArea(world: ReadOnly<NinjaWorld>, height = 50): Rect {
  const camera = new Camera(world);
  const isLow = world.hasGraduated || camera.toField(camera.focus).y > VIEWPORT.y + VIEWPORT.height * 0.45;
  return narrowed(strip(VIEWPORT, isLow ? MARGIN_PX / 2 : VIEWPORT.height - MARGIN_PX - height, height), 190);
}

export function drawBanner(drawContext: NinjaDrawContext): void {
  const { phase } = drawContext.world;
  if (phase.name === 'ready') drawReady(drawContext);
  if (drawContext.phaseTicks < BANNER_DELAY_TICKS) return;
  if (phase.name === 'cleared') drawCleared(drawContext, phase.stars, phase.bonus);
  if (phase.name === 'failed') drawFailed(drawContext, phase.failure === 'caught' ? 'CAUGHT!' : 'OUTRACED!');
}

/** The level's name may be in any script, so the overlay writes it. */
function drawReady(drawContext: NinjaDrawContext): void {
  const { context, world, level, options } = drawContext;
  const { kind, lastNumber } = world.course;
  const area = bannerArea(world);
  const task = level.settings.race
    ? `RACE: CATCH ${Math.floor(level.targetCount / 2) + 1} OF ${level.targetCount}`
    : `CATCH ${level.targetCount}`;
  const place = {
    campaign: `LEVEL ${world.level} OF ${lastNumber}`,
    practice: 'PRACTICE',
    custom: 'YOUR MAP',
    endless: 'ENDLESS',
  }[kind];
  const keys = ['left', 'up', 'down', 'right'].map((action) => options.labelFor(action)).join(' ');
  drawBoard(context, area);
  TINY_FONT.draw(context, `${place}  -  ${task}`, MIDDLE_X, area.y + 6, { ...CENTRED, colour: PALETTE.gold });
  const font = FONT.widthOf(`${keys} TO START`) < area.width - 8 ? FONT : TINY_FONT;
  font.draw(context, `${keys} TO START`, MIDDLE_X, area.y + 37, CENTRED);
}

function drawCleared(drawContext: NinjaDrawContext, stars: number, bonus: number): void {
  const { context, world, level, phaseTicks } = drawContext;
  const area = bannerArea(world, 70);

  drawBoard(context, area);
  FONT.draw(context, world.hasGraduated ? 'EXAM PASSED' : 'ROUNDED UP!', MIDDLE_X, area.y + 7, {
    ...TITLE,
    colour: [PALETTE.white, PALETTE.pink, PALETTE.pink],
  });
  for (let star = 0; star < MOST_STARS; star++) {
    const age = phaseTicks - starLightsAt(star);
    const isLit = star < stars && age >= 0;
    const lift = isLit ? Math.max(0, 5 - age) : 0;
    thingSheet.draw(context, isLit ? 'star' : 'noStar', MIDDLE_X + (star - 1) * 18, area.y + 33 - lift, {
      halo: lift > 0 ? PALETTE.white : undefined,
    });
  }
  const times = `TIME ${formatTicks(world.attempt.ticks)}   PAR ${formatTicks(level.parTicks)}`;
  TINY_FONT.draw(context, times, MIDDLE_X, area.y + 45, { ...CENTRED, colour: PALETTE.silver });
  FONT.draw(context, `BONUS +${bonus}`, MIDDLE_X, area.y + 56, { ...CENTRED, colour: PALETTE.gold });
}

function drawFailed(drawContext: NinjaDrawContext, title: string): void {
  const { context } = drawContext;
  const { lives } = drawContext.world;
  const area = bannerArea(drawContext.world, 42);
  drawBoard(context, area);
  FONT.draw(context, title, MIDDLE_X, area.y + 7, {
    ...TITLE,
    colour: [PALETTE.pink, PALETTE.red, PALETTE.red],
  });
  const outlook = lives === 0 ? 'GAME OVER' : lives === 1 ? 'LAST LIFE' : `${lives} LIVES LEFT`;
  FONT.draw(context, outlook, MIDDLE_X, area.y + 28, CENTRED);
}
