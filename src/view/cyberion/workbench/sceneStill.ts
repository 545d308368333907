import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Scenery } from '../../../model/cyberion/Appearances';
import type { Creature } from '../../../model/cyberion/story/Creature';
import { FIELD } from '../../../model/cyberion/tuning';
import type { SceneGraph } from '../../../model/cyberion/workbench/SceneGraph';
import { bake } from '../../core/canvas';
import { LEVEL_PICTURE_SIZE } from '../../GameLook';
import { AdventurePictures } from '../AdventurePictures';
import { drawStanding } from '../painters/figures';
import { ScenePainter } from '../scenery/ScenePainter';
import { feetOf } from '../staging';

/** The part of a scene that a wide picture shows: from above the roofs to just under the feet. */
const WIDE_PART: Rect = { x: 0, y: 8, width: FIELD.width, height: (FIELD.width * 9) / 16 };

export function stillOfScenery(scenery: ReadOnly<Scenery>, pictures: AdventurePictures): ImageBitmap {
  return bake(WIDE_PART, (context) => {
    context.translate(0, -WIDE_PART.y);
    ScenePainter.of(pictures).drawBack(context, scenery, 0);
  });
}

/** A scene and its creatures, as the story begins. */
export function stillOf(graph: ReadOnly<SceneGraph>, id: number): ImageBitmap {
  const { adventure } = graph;
  const { scene, scenery } = graph.nodeOf(id);
  const pictures = AdventurePictures.of(adventure.pictures);
  const footing = (creature: ReadOnly<Creature>): ReturnType<typeof feetOf> =>
    feetOf(creature, { adventure });
  return bake(WIDE_PART, (context) => {
    context.drawImage(stillOfScenery(scenery, pictures), 0, 0);
    context.translate(0, -WIDE_PART.y);
    for (const creature of adventure.creaturesIn(scene.id).toSorted((a, b) => footing(a).y - footing(b).y))
      drawStanding(context, pictures.creature(creature.picture, 0), footing(creature));
  });
}

/** For the shelf: its title picture, or else its first scene. */
export async function adventurePicture(graph: ReadOnly<SceneGraph>): Promise<ImageBitmap> {
  const { settings, start, pictures: urls } = graph.adventure;
  const pictures = AdventurePictures.of(urls);
  await pictures.decoded;
  const title = pictures.find(`title/${settings.titlePicture}`);
  const { width, height } = LEVEL_PICTURE_SIZE;
  return bake(LEVEL_PICTURE_SIZE, (context) => {
    if (title === undefined) context.drawImage(stillOf(graph, start.id), 0, 0, width, height);
    else context.drawImage(title, 0, (height - (width * 3) / 4) / 2, width, (width * 3) / 4);
  });
}
