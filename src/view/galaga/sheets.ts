import effectsAtlas from '../../../assets/sprites/galaga/effects';
import fightersAtlas from '../../../assets/sprites/galaga/fighters';
import itemsAtlas from '../../../assets/sprites/galaga/items';
import mothershipsAtlas from '../../../assets/sprites/galaga/motherships';
import postersAtlas from '../../../assets/sprites/galaga/posters';
import { SpriteSheet } from '../core/SpriteSheet';

export const fighterSheet = new SpriteSheet(fightersAtlas);
export const mothershipSheet = new SpriteSheet(mothershipsAtlas);
export const itemSheet = new SpriteSheet(itemsAtlas);
export const effectSheet = new SpriteSheet(effectsAtlas);
export const posterSheet = new SpriteSheet(postersAtlas);

/** Every frame of a sprite, at each of the turns that a sheet bakes. */
export function* everyTurnOf<Name extends string>(
  sheet: SpriteSheet<Name>,
  name: Name,
): Generator<HTMLCanvasElement> {
  for (let frame = 0; frame < sheet.frameCount(name); frame++)
    for (let degrees = 0; degrees < 360; degrees += 15) yield sheet.picture(name, { frame, degrees });
}
