import type { Vector } from '../../../model/core/geometry';
import type { Creature } from '../../../model/cyberion/story/Creature';
import { STARTING_ENERGY } from '../../../model/cyberion/tuning';
import { drawCentred, withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { COLOURS } from '../colours';
import type { CyberionDrawContext } from '../CyberionDrawContext';
import { fitted } from '../fitted';
import { HERO_HEIGHT, HERO_HOME, SCENE_ROW } from '../layout';
import { sheet } from '../sheet';
import { feetOf, spotOf, type Pose } from '../staging';

const BREATH_TICKS = 34;
const PULSE_TICKS = 26;
const STRIDE_TICKS = 5;
const HIT_FLASH_TICKS = 7;
const CRACK_LEVELS = 3;
/** From his feet. */
const HAND = { x: 9, y: -11 };

/** Objects, creatures and the hero, the nearest last. `pose` is null before he has come into the story. */
export function drawFigures(drawContext: CyberionDrawContext, pose: Pose | null): void {
  const { context, world, pictures } = drawContext;
  const { journey, phase, ticks } = world;
  journey.itemsHere.forEach((item, index) =>
    drawLying(context, pictures.icon(item), spotOf(index), ticks + index * 40),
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

/** In a fight he holds his weapon, and after a lost one he lies in pieces. */
function drawHeroInPlay({ context, world, pictures }: CyberionDrawContext, pose: Pose): void {
  const { phase, journey, ticks } = world;
  if (phase.name === 'fallen') return sheet.draw(context, 'shards', HERO_HOME.x, HERO_HOME.y - 3);
  drawHero(context, pose, journey.hero.energy, ticks);
  const weapon = phase.name === 'fighting' ? phase.fight.weapon : undefined;
  if (weapon === undefined) return;
  context.save();
  context.translate(Math.round(pose.feet.x), Math.round(pose.feet.y));
  context.scale(pose.facesLeft ? -1 : 1, 1);
  drawCentred(context, pictures.icon(weapon), HAND.x, HAND.y - (pose.stance === 'hero' ? 0 : 4));
  context.restore();
}

export function drawHero(
  context: CanvasRenderingContext2D,
  { feet, stance, facesLeft: flip }: Pose,
  energy: number,
  ticks: number,
): void {
  const [x, y] = [feet.x, feet.y - HERO_HEIGHT / 2 + 1];
  drawShadow(context, feet, 12);
  // Light goes through him, and lands in his shadow.
  drawGlow(context, COLOURS.glass, x, feet.y + 2, 5, 0.5);
  drawGlow(context, COLOURS.gold, x, y + 3, 15, 0.3 + 0.08 * Math.sin(ticks / 20));
  sheet.draw(context, stance, x, y, {
    frame: ticks / (stance === 'hero' ? PULSE_TICKS : STRIDE_TICKS),
    flip,
  });
  const cracks = Math.min(
    CRACK_LEVELS,
    Math.floor((1 - energy / STARTING_ENERGY) * (CRACK_LEVELS + 1) + 0.2),
  );
  if (cracks > 0) sheet.draw(context, 'cracks', x, y, { frame: cracks - 1, flip });
}

/** Draws a picture by its feet. An author's picture that is too tall for the scene is shrunk. */
export function drawStanding(
  context: CanvasRenderingContext2D,
  picture: HTMLCanvasElement,
  feet: Vector,
): void {
  const { width, height } = fitted(picture, SCENE_ROW.height);
  context.save();
  context.translate(Math.round(feet.x), feet.y);
  context.scale(feet.x < HERO_HOME.x ? -1 : 1, 1);
  context.drawImage(picture, -Math.round(width / 2), -height, width, height);
  context.restore();
}

export function heightOf(picture: HTMLCanvasElement): number {
  return Math.min(picture.height, SCENE_ROW.height);
}

function drawCreature({ context, world, pictures }: CyberionDrawContext, creature: Creature): void {
  const { phase, narration, ticks } = world;
  const feet = feetOf(creature, world);
  const isSpeaking = narration.page?.speaker === creature.id;
  const fight = phase.name === 'fighting' && phase.fight.enemy === creature ? phase.fight : null;
  const isStruck =
    fight?.stage === 'recoil' && fight.lastClash.enemyLoss > 0 && fight.stageTicks < HIT_FLASH_TICKS;
  const frame = Math.floor((ticks * (isSpeaking || fight ? 2 : 1)) / BREATH_TICKS) + creature.id;
  const picture = isStruck
    ? pictures.struck(creature.picture, COLOURS.white)
    : pictures.creature(creature.picture, frame);

  drawShadow(context, feet, Math.min(44, picture.width * 0.8));
  drawStanding(context, picture, feet);
  if (isSpeaking) sheet.draw(context, 'speech', feet.x, feet.y - heightOf(picture) - 5 - (frame % 2));
}

function drawLying(
  context: CanvasRenderingContext2D,
  icon: HTMLCanvasElement,
  spot: Vector,
  ticks: number,
): void {
  drawShadow(context, spot, 9);
  drawGlow(context, COLOURS.gold, spot.x, spot.y - 4, 10, 0.35 + 0.2 * Math.sin(ticks / 18));
  drawCentred(context, icon, spot.x, spot.y - 6 - (Math.floor(ticks / 30) % 2));
}

function drawShadow(context: CanvasRenderingContext2D, { x, y }: Vector, width: number): void {
  context.fillStyle = COLOURS.abyss;
  withOpacity(context, 0.3, () =>
    [0.8, 1, 0.9, 0.55].forEach((share, row) =>
      context.fillRect(
        Math.round(x - (width * share) / 2),
        Math.round(y) - 2 + row,
        Math.round(width * share),
        1,
      ),
    ),
  );
}
