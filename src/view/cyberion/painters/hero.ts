import type { Whereabouts } from '../../../model/core/GameRules';
import type { Vector } from '../../../model/core/geometry';
import { STARTING_ENERGY } from '../../../model/cyberion/tuning';
import { drawCentred } from '../../core/canvas';
import { drawGhost } from '../../core/drawGhost';
import { drawGlow } from '../../core/glow';
import { COLOURS } from '../colours';
import type { CyberionDrawContext } from '../CyberionDrawContext';
import { fitted } from '../fitted';
import { HERO_HEIGHT, HERO_HOME, SCENE_ROW } from '../layout';
import { sheet } from '../sheet';
import type { Pose } from '../staging';
import { drawShadow } from './shadow';

const PULSE_TICKS = 26;
const STRIDE_TICKS = 5;
const CRACK_LEVELS = 3;
/** From his feet. */
const HAND = { x: 9, y: -11 };
const GHOST = { behind: -14, across: 62, down: 17 };

/** In a fight he holds his weapon or his guard, and after a lost one he lies where he fell. */
export function drawHeroInPlay(drawContext: CyberionDrawContext, pose: Pose): void {
  const { context, world } = drawContext;
  const { phase, journey, ticks } = world;
  const own = drawContext.ownHero(pose.stance === 'hero' ? 0 : Math.floor(ticks / (2 * STRIDE_TICKS)));
  if (own !== undefined) drawOwnHero(context, own, pose, phase.name === 'fallen');
  else if (phase.name === 'fallen') sheet.draw(context, 'shards', HERO_HOME.x, HERO_HOME.y - 3);
  else drawHero(context, pose, journey.hero.energy, ticks);
  if (phase.name !== 'fighting') return;

  const { weapon, move, stage } = phase.fight;
  facing(context, pose, () => {
    if (move === 'guard' && stage !== 'standoff') sheet.draw(context, 'shield', HAND.x, HAND.y);
    else if (weapon !== undefined)
      drawCentred(context, drawContext.iconOf(weapon), HAND.x, HAND.y - (pose.stance === 'hero' ? 0 : 4));
  });
}

/** The one made of glass. */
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

/** A rival in the same scene. It keeps a step behind his place, or he would hide it. */
export function drawGhostHero(drawContext: CyberionDrawContext, { x, y, pose }: Whereabouts): void {
  const picture = drawContext.ownHero(0) ?? sheet.picture(pose === 0 ? 'hero' : 'heroWalking');
  const feet = { x: HERO_HOME.x + GHOST.behind + x * GHOST.across, y: HERO_HOME.y + y * GHOST.down };
  drawGhost(drawContext.context, picture, feet.x, feet.y - picture.height / 2);
}

/** Small enough for a square of the map. */
export function drawHeroMark(drawContext: CyberionDrawContext, { x, y }: Vector): void {
  const { context } = drawContext;
  const own = drawContext.ownHero(0);
  if (own === undefined) return sheet.draw(context, 'heroHead', x, y);
  const { width, height } = fitted(own, HERO_HEIGHT / 2, HERO_HEIGHT / 2);
  context.drawImage(own, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
}

function drawOwnHero(
  context: CanvasRenderingContext2D,
  picture: ImageBitmap,
  pose: Pose,
  isFallen: boolean,
): void {
  const { width, height } = fitted(picture, SCENE_ROW.height);
  drawShadow(context, pose.feet, width * 0.8);
  facing(context, pose, () => {
    if (isFallen) context.transform(0, -1, 1, 0, Math.round(height / 2), -Math.round(width / 4));
    context.drawImage(picture, -Math.round(width / 2), -height, width, height);
  });
}

/** Draws from his feet, as if he faced right. */
function facing(context: CanvasRenderingContext2D, { feet, facesLeft }: Pose, draw: () => void): void {
  context.save();
  context.translate(Math.round(feet.x), Math.round(feet.y));
  context.scale(facesLeft ? -1 : 1, 1);
  draw();
  context.restore();
}
