import { lerp, type Size, type Vector } from '../../../model/core/geometry';
import { FIELD } from '../../../model/galaga/tuning';
import { drawCentred } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { turnOf } from '../painters/animation';
import { fighterSheet, mothershipSheet } from '../sheets';
import { nebulaPicture } from '../sky/nebula';
import { planetPicture } from '../sky/planet';
import { GAS_GIANT, HOME_WORLD, MOON } from '../sky/regions';
import { drawStars } from '../sky/stars';
import { poseBurst, poseHero, poseShot } from './props';

const SQUADRON = ['blue', 'blue', 'red', 'red', 'boss'] as const;
const TILE = { width: 432, height: 288 };
/** Keeps the painted fighters dimmer than the live ones beside them. */
const VEIL = `${PALETTE.night}28`;
const NEBULA = { seed: 21, gas: PALETTE.violet, wisps: PALETTE.cyan };
/** Where the window leaves less room than this beside the field, the art runs on under the field. */
const LEAST_SIDE_PX = 90;

/** Cabinet side art. It keeps to the corners, as the field and the shell's panels cover the rest. */
export function drawBackdrop(context: CanvasRenderingContext2D, size: Size): void {
  const { width, height } = size;
  const side = Math.max(LEAST_SIDE_PX, (width - (height * FIELD.width) / FIELD.height) / 2);
  const left = Math.round(side / 2);
  const right = width - left;

  // One tile, mirrored sideways and repeated downward, serves a window of any shape.
  const tile = nebulaPicture(TILE, NEBULA, 0.8);
  for (let column = 0; column * TILE.width < width; column++) {
    const isMirrored = column % 2 === 1;
    context.save();
    context.transform(isMirrored ? -1 : 1, 0, 0, 1, (column + Number(isMirrored)) * TILE.width, 0);
    for (let top = 0; top < height; top += TILE.height) context.drawImage(tile, 0, top);
    context.restore();
  }
  drawStars(context, size);
  drawCentred(context, planetPicture({ ...HOME_WORLD, radius: 92 }), left + 60, height + 44);
  drawCentred(context, planetPicture({ ...GAS_GIANT, radius: 27 }), right - 2, height - 36);
  drawCentred(context, planetPicture({ ...MOON, radius: 8 }), right - 34, height - 66);
  drawCentred(context, planetPicture(MOON), left - 30, 20);

  drawGlow(context, PALETTE.magenta, right, 32, 60, 0.6);
  for (const x of [-29, 29]) mothershipSheet.draw(context, 'pod', right + x, 48);
  mothershipSheet.draw(context, 'hive', right, 34);

  drawSquadron(context, { x: left + 36, y: 12 }, { x: left - 30, y: 60 });
  poseHero(context, left - 20, height - 42);
  poseShot(context, 'plain', left + 8, height - 58, 60);
  poseBurst(context, left + 28, height - 68);

  context.fillStyle = VEIL;
  context.fillRect(0, 0, width, height);
}

/** Fighters in file along a swoop. */
function drawSquadron(context: CanvasRenderingContext2D, from: Vector, to: Vector): void {
  const pointAt = (share: number): Vector => ({
    x: lerp(from.x, to.x, share * (0.4 + 0.6 * share)),
    y: lerp(from.y, to.y, share * (1.7 - 0.7 * share)),
  });
  for (const [place, name] of SQUADRON.entries()) {
    const share = place / (SQUADRON.length - 1);
    const { x, y } = pointAt(share);
    const ahead = pointAt(share + 0.01);
    const degrees = turnOf({ x: ahead.x - x, y: ahead.y - y });
    fighterSheet.draw(context, name, x, y, { degrees, frame: place });
  }
}
