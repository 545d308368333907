// The card, the backdrop and the pictures of How to Play are each a corner of a scene that the game could show.
import type { Vector } from '../../../model/core/geometry';
import type { Scenery } from '../../../model/cyberion/Appearances';
import type { Sky } from '../../../model/cyberion/story/Scene';
import { FIELD, STARTING_ENERGY } from '../../../model/cyberion/tuning';
import { bake } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import { AdventurePictures } from '../AdventurePictures';
import { drawHero } from '../painters/hero';
import { CLIMATES } from '../scenery/climates';
import { ScenePainter } from '../scenery/ScenePainter';
import { drawWeather } from '../scenery/weather';

const baked = new PictureCache();

export function scenePicture(id: number, sky: Sky, buildings: Scenery['buildings'] = []): ImageBitmap {
  return baked.get(`${id} ${sky}`, () =>
    bake(FIELD, (context) => {
      const exits = (['east', 'west'] as const).map((direction) => ({ direction, to: id }));
      ScenePainter.of(AdventurePictures.builtIn).drawBack(context, { id, sky, exits, buildings }, 0);
      drawWeather(context, CLIMATES[sky].weather, 0);
    }),
  );
}

export function drawHeroAt(context: CanvasRenderingContext2D, feet: Vector, energy = STARTING_ENERGY): void {
  drawHero(context, { feet, stance: 'hero', facesLeft: false }, energy, 0);
}
