import type { Vector } from '../../../model/core/geometry';
import type { Creature } from '../../../model/cyberion/story/Creature';
import { STARTING_ENERGY } from '../../../model/cyberion/tuning';
import { drawCentred, withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import type { Album } from '../Album';
import { COLOURS } from '../colours';
import { HERO_HOME, SCENE_ROW } from '../layout';
import type { Seen } from '../Seen';
import { iconOf, sheet } from '../sheet';
import { feetOf, heroPose, spotOf, type Pose } from '../staging';

export const HERO_HEIGHT = 25;

const BREATH_TICKS = 34;
const STRIDE_TICKS = 5;
const HIT_FLASH_TICKS = 7;
const CRACK_LEVELS = 3;

/** Objects, creatures and the hero, the nearest last. */
export function drawFigures(
  context: CanvasRenderingContext2D,
  world: Seen,
  album: Album,
  blend: number,
): void {
  const { journey, phase, ticks } = world;
  journey.itemsHere.forEach((item, index) =>
    drawLying(context, iconOf(item), spotOf(index), ticks + index * 40),
  );

  // A creature that has been felled stays until its round has played out.
  const dying = phase.name === 'fighting' && phase.fight.enemyEnergy === 0 ? [phase.fight.enemy] : [];
  const pose = heroPose(world, blend);
  const figures = [...journey.creaturesHere, ...dying].map((creature) => ({
    depth: feetOf(creature, world).y,
    draw: () => drawCreature(context, creature, world, album),
  }));
  const drawGlass = (): void =>
    phase.name === 'fallen'
      ? sheet.draw(context, 'shards', HERO_HOME.x, HERO_HOME.y - 3)
      : drawHero(context, pose, journey.hero.energy, ticks);
  figures.push({ depth: pose.feet.y, draw: drawGlass });
  for (const { draw } of figures.sort((a, b) => a.depth - b.depth)) draw();
}

export function drawHero(
  context: CanvasRenderingContext2D,
  { feet, isWalking, facesLeft: flip }: Pose,
  energy: number,
  ticks: number,
): void {
  const [x, y] = [feet.x, feet.y - HERO_HEIGHT / 2 + 1];
  drawShadow(context, feet, 12);
  // Light goes through him, and lands in his shadow.
  drawGlow(context, COLOURS.glass, x, feet.y + 2, 5, 0.5);
  drawGlow(context, COLOURS.gold, x, y + 3, 15, 0.3 + 0.08 * Math.sin(ticks / 20));
  sheet.draw(context, isWalking ? 'heroWalking' : 'hero', x, y, {
    frame: ticks / (isWalking ? STRIDE_TICKS : 26),
    flip,
  });
  const cracks = Math.min(
    CRACK_LEVELS,
    Math.floor((1 - energy / STARTING_ENERGY) * (CRACK_LEVELS + 1) + 0.2),
  );
  if (cracks > 0) sheet.draw(context, 'cracks', x, y, { frame: cracks - 1, flip });
}

/** Draws a picture by its feet. An author's picture that is too tall for the scene is shrunk. */
function drawStanding(context: CanvasRenderingContext2D, picture: HTMLCanvasElement, feet: Vector): void {
  const height = heightOf(picture);
  const width = Math.round((picture.width * height) / picture.height);
  context.save();
  context.translate(Math.round(feet.x), feet.y);
  context.scale(feet.x < HERO_HOME.x ? -1 : 1, 1);
  context.drawImage(picture, -Math.round(width / 2), -height, width, height);
  context.restore();
}

export function heightOf(picture: HTMLCanvasElement): number {
  return Math.min(picture.height, SCENE_ROW.height);
}

function drawCreature(
  context: CanvasRenderingContext2D,
  creature: Creature,
  world: Seen,
  album: Album,
): void {
  const { phase, narration, ticks } = world;
  const feet = feetOf(creature, world);
  const isSpeaking = narration.page?.speaker === creature.id;
  const fight = phase.name === 'fighting' && phase.fight.enemy === creature ? phase.fight : null;
  const isStruck = fight?.stage === 'recoil' && fight.enemyLoss > 0 && fight.stageTicks < HIT_FLASH_TICKS;
  const frame = Math.floor((ticks * (isSpeaking || fight ? 2 : 1)) / BREATH_TICKS) + creature.id;
  const picture = isStruck
    ? album.struck(creature.picture, COLOURS.white)
    : album.creature(creature.picture, frame);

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
  drawCentred(context, icon, spot.x, spot.y - 5 - (Math.floor(ticks / 30) % 2));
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
