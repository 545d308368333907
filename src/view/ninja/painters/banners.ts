import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { formatTicks } from '../../../model/core/time';
import type { Grade } from '../../../model/ninja/grade';
import type { NinjaWorld } from '../../../model/ninja/NinjaWorld';
import { FEATS } from '../../../model/ninja/stealth/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { narrowed, strip } from '../../widgets/rects';
import { BANNER_DELAY_TICKS, starLightsAt } from '../bannerTiming';
import { Camera } from '../Camera';
import { VIEWPORT } from '../layout';
import { FEAT_LOOKS } from '../night/feats';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { parOf } from '../parOf';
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
  const isLow = world.hasFinished || camera.toField(camera.focus).y > VIEWPORT.y + VIEWPORT.height * 0.45;
  return narrowed(strip(VIEWPORT, isLow ? MARGIN_PX / 2 : VIEWPORT.height - MARGIN_PX - height, height), 190);
}

export function drawBanner(drawContext: NinjaDrawContext): void {
  const { phase } = drawContext.world;
  if (drawContext.phaseTicks < BANNER_DELAY_TICKS) return;
  if (phase.name === 'cleared') drawCleared(drawContext, phase);
  if (phase.name === 'failed') drawFailed(drawContext, phase.failure === 'caught' ? 'CAUGHT!' : 'OUTRACED!');
}

function drawCleared(drawContext: NinjaDrawContext, { stars, feats, bonus }: ReadOnly<Grade>): void {
  const { context, world, level, phaseTicks } = drawContext;
  const notesPx = level.hasSightLines ? 10 : 0;
  const area = bannerArea(world, 70 + notesPx);

  drawBoard(context, area);
  FONT.draw(context, titleOfWin(world), MIDDLE_X, area.y + 7, {
    ...TITLE,
    colour: [PALETTE.white, PALETTE.pink, PALETTE.pink],
  });
  for (const [star, feat] of FEATS.entries()) {
    const age = phaseTicks - starLightsAt(star);
    const isLit = (level.hasSightLines ? feats.includes(feat) : star < stars) && age >= 0;
    const x = MIDDLE_X + (star - 1) * (level.hasSightLines ? 52 : 18);
    if (level.hasSightLines)
      TINY_FONT.draw(context, FEAT_LOOKS[feat].name, x, area.y + 42, {
        ...CENTRED,
        colour: isLit ? PALETTE.cream : PALETTE.steel,
      });
    const lift = isLit ? Math.max(0, 5 - age) : 0;
    thingSheet.draw(context, isLit ? 'star' : 'noStar', x, area.y + 33 - lift, {
      halo: lift > 0 ? PALETTE.white : undefined,
    });
  }
  const times = `TIME ${formatTicks(world.attempt.ticks)}   ${parOf(level).toUpperCase()}`;
  TINY_FONT.draw(context, times, MIDDLE_X, area.y + 45 + notesPx, { ...CENTRED, colour: PALETTE.silver });
  FONT.draw(context, `BONUS +${bonus}`, MIDDLE_X, area.y + 56 + notesPx, {
    ...CENTRED,
    colour: PALETTE.gold,
  });
}

function titleOfWin({
  hasFinished,
  hasGraduated,
  level,
  terms: { mode },
  course,
}: ReadOnly<NinjaWorld>): string {
  if (hasFinished) return hasGraduated ? 'EXAM PASSED' : 'DAYBREAK';
  const endsChapter = mode.levelsPerChapter !== null && level % mode.levelsPerChapter === 0;
  return endsChapter && course.kind === 'campaign' ? 'CHAPTER WON' : 'ROUNDED UP!';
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
