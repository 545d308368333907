import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { CyberionWorld } from '../../../model/cyberion/CyberionWorld';
import { inset, rect } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { FIXTURE_AREAS, INVENTORY_STRIP } from '../layout';
import { WAY_MARKS } from '../painters/hud';
import { feetOf, spotOf } from '../staging';
import { hotspot, type Send } from './parts';

/** All in the scene that can be clicked, the farthest first. */
export function hotspots(world: ReadOnly<CyberionWorld>, send: Send): Widget[] {
  const { journey, ways, adventure } = world;
  const { settings } = adventure;
  const around = (x: number, y: number, reach: number): Rect => inset(rect(x, y, 0, 0), -reach);
  return [
    ...journey.fixturesHere.map(({ id, name, side = 'north' }) =>
      hotspot(FIXTURE_AREAS[side], settings.say('lookAtThing', { object: name }), name, () =>
        send({ verb: 'examine', target: id }),
      ),
    ),
    ...journey.creaturesHere.map((creature) => {
      const { x, y } = feetOf(creature, world);
      const { id, name } = creature;
      return hotspot(rect(x - 13, y - 34, 26, 34), settings.say('talkTo', { creature: name }), name, () =>
        send({ verb: 'talk', target: id }),
      );
    }),
    ...journey.itemsHere.map(({ id, name }, index) => {
      const { x, y } = spotOf(index);
      return hotspot(around(x, y - 5, 6), settings.say('pickUpThing', { object: name }), name, () =>
        send({ verb: 'pickUp', target: id }),
      );
    }),
    ...ways.map(({ direction, state }) => {
      const { x, y } = WAY_MARKS[direction];
      const to = state === 'walked' ? journey.scene.exitTo(direction) : undefined;
      const name = settings.say('goWay', { direction: settings.say(direction) });
      const caption = to === undefined ? name : adventure.scene(to).name;
      return hotspot(around(x, y, 7), name, caption, () => send({ verb: direction }));
    }),
    hotspot(INVENTORY_STRIP, settings.say('openInventory'), settings.say('inventory'), () =>
      send({ verb: 'look' }),
    ),
  ];
}
