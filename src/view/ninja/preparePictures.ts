import { doorPicture } from './painters/doors';
import { prepareFigures } from './painters/figures';
import { thingSheet } from './sheets';

const TURNS_DEGREES = Array.from({ length: 24 }, (_, step) => step * 15);

let arePrepared = false;

/** Bakes, once, the pictures that would otherwise first be needed in the middle of a chase. */
export function preparePictures(): void {
  if (arePrepared) return;
  arePrepared = true;
  doorPicture();
  prepareFigures();
  for (const name of ['hat', 'koi', 'pointer'] as const) {
    for (let frame = 0; frame < thingSheet.frameCount(name); frame++)
      for (const degrees of TURNS_DEGREES) thingSheet.picture(name, { frame, degrees });
  }
}
