import type { SpriteName } from '../core/SpriteSheet';
import { doorPicture } from './painters/doors';
import { prepareFigures } from './painters/figures';
import { WISPS_FRAME } from './painters/players';
import { thingSheet } from './sheets';

const UPRIGHT = ['puff', 'smoke', 'monsterAlert', 'targetAlert', 'baffled', 'dizzy'] as const;
const TURNING = ['hat', 'koi', 'pointer'] as const;
const TURNS_DEGREES = Array.from({ length: 24 }, (_, step) => step * 15);

let arePrepared = false;

/** Bakes, once, the pictures that would otherwise first be needed in the middle of a chase. */
export function preparePictures(): void {
  if (arePrepared) return;
  arePrepared = true;
  doorPicture();
  prepareFigures();
  for (const name of UPRIGHT) prepareFrames(name, 0);
  for (const name of TURNING) for (const degrees of TURNS_DEGREES) prepareFrames(name, degrees);
  for (const degrees of TURNS_DEGREES) thingSheet.picture('smoke', { frame: WISPS_FRAME, degrees });
}

function prepareFrames(name: SpriteName<typeof thingSheet>, degrees: number): void {
  for (let frame = 0; frame < thingSheet.frameCount(name); frame++)
    thingSheet.picture(name, { frame, degrees });
}
