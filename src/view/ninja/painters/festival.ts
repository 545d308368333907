import { bake, withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { VIEWPORT } from '../layout';
import { paintBough, paintMoon, paintPagoda, paintRidge, paintRoofs, paintSky } from '../posters/scenery';
import { peopleSheet } from '../sheets';
import { drawFigure } from './figures';

/** The last catch is left in view for this long. */
const DELAY_TICKS = 20;
const FADE_TICKS = 16;
const ROOFS_Y = VIEWPORT.height - 20;
const MOON = { x: VIEWPORT.width / 2, y: ROOFS_Y - 56 };
const ROCKETS = 6;
const SPARKS = 22;
const BURST_TICKS = 70;
const SPARK_COLOURS = [PALETTE.gold, PALETTE.pink, PALETTE.cyan, PALETTE.lime];

const pictures = new PictureCache();

/** The night that she passes the exam: fireworks over the roofs, with her rivals looking on. */
export function drawFestival(context: CanvasRenderingContext2D, ticks: number): void {
  if (ticks <= DELAY_TICKS) return;
  context.save();
  context.translate(VIEWPORT.x, VIEWPORT.y);
  withOpacity(context, (ticks - DELAY_TICKS) / FADE_TICKS, () => {
    context.drawImage(
      pictures.get('village', () => bake(VIEWPORT, paintVillage)),
      0,
      0,
    );
    for (let rocket = 0; rocket < ROCKETS; rocket++) drawFirework(context, rocket, ticks);
    const hop = (lag: number): number => Math.abs(Math.sin(ticks / 9 + lag));
    drawFigure(context, 'monster', 'right', { x: MOON.x - 44, y: ROOFS_Y - 4 - hop(1) * 2 });
    drawFigure(context, 'target', 'left', { x: MOON.x + 44, y: ROOFS_Y - 4 - hop(2) * 6 });
    peopleSheet.draw(
      context,
      'hero',
      MOON.x,
      ROOFS_Y - 16 - 40 * Math.min(1, (ticks - DELAY_TICKS) / 40) ** 0.5,
    );
  });
  context.restore();
}

function paintVillage(context: CanvasRenderingContext2D): void {
  const { width, height } = VIEWPORT;
  paintSky(context, VIEWPORT, height + 10);
  paintMoon(context, MOON, 30);
  paintRidge(context, VIEWPORT, height - 30, 20, PALETTE.violet);
  paintRidge(context, VIEWPORT, height - 22, 12, PALETTE.plum);
  paintPagoda(context, { x: 52, y: ROOFS_Y }, 5);
  paintPagoda(context, { x: width - 62, y: ROOFS_Y }, 4);
  paintRoofs(context, width, ROOFS_Y);
  paintBough(context, { x: -4, y: 8 }, { x: 70, y: 16 }, 10);
  paintBough(context, { x: width + 4, y: 12 }, { x: -66, y: 12 }, 10);
}

function drawFirework(context: CanvasRenderingContext2D, rocket: number, ticks: number): void {
  const time = ticks / BURST_TICKS + rocket / ROCKETS;
  const [round, age] = [Math.floor(time), time % 1];
  const x = MOON.x + (rocket % 2 === 0 ? -1 : 1) * (70 + scatter(rocket, round) * 90);
  const y = 70 + scatter(rocket, round, 1) * 70;
  const colour = SPARK_COLOURS[(rocket + round) % SPARK_COLOURS.length] ?? PALETTE.gold;
  drawGlow(context, colour, x, y, 36, 0.5 * (1 - age));
  withOpacity(context, 3 * (1 - age), () => {
    for (const [ring, share] of [1, 0.86, 0.72, 0.42].entries()) {
      const reach = 34 * share * (1 - (1 - age) ** 3);
      const size = ring === 0 ? 2 : 1;
      context.fillStyle = ring === 3 ? PALETTE.white : colour;
      for (let spark = 0; spark < SPARKS; spark++) {
        const angle = (2 * Math.PI * spark) / SPARKS;
        context.fillRect(
          Math.round(x + Math.cos(angle) * reach),
          Math.round(y + Math.sin(angle) * reach + 12 * age * age),
          size,
          size,
        );
      }
    }
  });
}
