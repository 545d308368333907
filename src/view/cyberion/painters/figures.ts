import type { Vector } from '../../../model/core/geometry';
import type { Creature } from '../../../model/cyberion/story/Creature';
import { drawCentred } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { COLOURS } from '../colours';
import type { CyberionDrawContext } from '../CyberionDrawContext';
import { fitted } from '../fitted';
import { HERO_HOME, SCENE_ROW } from '../layout';
import { sheet } from '../sheet';
import { feetInPlay, feetOf, spotOf, type Pose } from '../staging';
import { drawHeroInPlay } from './hero';
import { drawShadow } from './shadow';

const BREATH_TICKS = 34;
const HIT_FLASH_TICKS = 7;

/** Objects, creatures and the hero, the nearest last. `pose` is null before he has come into the story. */
export function drawFigures(drawContext: CyberionDrawContext, pose: Pose | null): void {
  const { context, world } = drawContext;
  const { journey, phase, ticks } = world;
  journey.itemsHere.forEach((item, index) =>
    drawLying(context, drawContext.iconOf(item), spotOf(index), ticks + index * 40),
  );

  // A creature that has been felled stays until its round has played out.
  const dying = phase.name === 'fighting' && phase.fight.enemyEnergy === 0 ? [phase.fight.enemy] : [];
  const figures = [...journey.creaturesHere, ...dying].map((creature) => ({
    depth: feetOf(creature, world).y,
    draw: () => drawCreature(drawContext, creature),
  }));
  if (pose !== null) figures.push({ depth: pose.feet.y, draw: () => drawHeroInPlay(drawContext, pose) });
  for (const { draw } of figures.sort((a, b) => a.depth - b.depth)) draw();
}

/** Draws a picture by its feet. An author's picture that is too tall for the scene is shrunk. */
export function drawStanding(context: CanvasRenderingContext2D, picture: ImageBitmap, feet: Vector): void {
  const { width, height } = fitted(picture, SCENE_ROW.height);
  context.save();
  context.translate(Math.round(feet.x), feet.y);
  context.scale(feet.x < HERO_HOME.x ? -1 : 1, 1);
  context.drawImage(picture, -Math.round(width / 2), -height, width, height);
  context.restore();
}

export function heightOf(picture: ImageBitmap): number {
  return Math.min(picture.height, SCENE_ROW.height);
}

function drawCreature(drawContext: CyberionDrawContext, creature: Creature): void {
  const { context, world, pictures, appearances } = drawContext;
  const { phase, narration, ticks } = world;
  const feet = feetInPlay(creature, world);
  const isSpeaking = narration.page?.speaker === creature.id;
  const fight = phase.name === 'fighting' && phase.fight.enemy === creature ? phase.fight : null;
  const isStruck =
    fight?.stage === 'recoil' && fight.lastClash.enemyLoss > 0 && fight.stageTicks < HIT_FLASH_TICKS;
  const frame = Math.floor((ticks * (isSpeaking || fight ? 2 : 1)) / BREATH_TICKS) + creature.id;
  const picture = isStruck
    ? pictures.struck(appearances.ofCreature(creature), COLOURS.white)
    : drawContext.figureOf(creature, frame);

  drawShadow(context, feet, Math.min(44, picture.width * 0.8));
  drawStanding(context, picture, feet);
  if (isSpeaking) sheet.draw(context, 'speech', feet.x, feet.y - heightOf(picture) - 5 - (frame % 2));
  if (fight?.stance === 'open') drawDaze(context, { x: feet.x, y: feet.y - heightOf(picture) + 2 }, ticks);
}

function drawDaze(context: CanvasRenderingContext2D, { x, y }: Vector, ticks: number): void {
  for (const turn of [0, 1, 2].map((star) => ticks / 9 + (star * 2 * Math.PI) / 3))
    sheet.draw(context, 'twinkle', x + 10 * Math.cos(turn), y + 3 * Math.sin(turn));
}

function drawLying(context: CanvasRenderingContext2D, icon: ImageBitmap, spot: Vector, ticks: number): void {
  drawShadow(context, spot, 9);
  drawGlow(context, COLOURS.gold, spot.x, spot.y - 4, 10, 0.35 + 0.2 * Math.sin(ticks / 18));
  drawCentred(context, icon, spot.x, spot.y - 6 - (Math.floor(ticks / 30) % 2));
}
