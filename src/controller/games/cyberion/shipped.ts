import creatures from '../../../../assets/adventures/silent-planet/creature.csv?raw';
import objects from '../../../../assets/adventures/silent-planet/object.csv?raw';
import scenes from '../../../../assets/adventures/silent-planet/scene.csv?raw';
import type { Shipped } from '../../../model/cyberion/rules';
import { BUILT_IN_PICTURES } from '../../../view/cyberion/AdventurePictures';

const moments = import.meta.glob<string>('../../../../assets/adventures/silent-planet/moment/*.png', {
  eager: true,
  query: '?inline',
  import: 'default',
});

export const SHIPPED: Shipped = {
  title: 'The Silent Planet',
  tables: { Scene: scenes, Object: objects, Creature: creatures },
  pictures: Object.fromEntries(
    Object.entries(moments).map(([file, url]) => [
      file.slice(file.indexOf('moment/'), -'.png'.length).toLowerCase(),
      url,
    ]),
  ),
  builtInPictures: BUILT_IN_PICTURES,
};
