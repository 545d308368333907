import type { CareerEvent } from '../../../model/taxi/career/CareerEvent';
import type { CareerWorld } from '../../../model/taxi/career/CareerWorld';
import type { TaxiInput } from '../../../model/taxi/TaxiInput';
import { drawCentred } from '../../core/canvas';
import type { ModeLook } from '../../core/lookWithMode';
import { ADVENTURE_PICTURE_SIZE } from '../../GameLook';
import { paintSkyline, poseTaxi } from '../posters/skyline';
import { trafficSheet } from '../sheets';
import { careerSoundtrack } from '../sound/careerSoundtrack';
import { CareerView } from './CareerView';
import { CAST } from './cast';
import { helpTopics } from './helpTopics';
import { DAWN_SKY } from './screens/epilogue';

export const careerLook: ModeLook<CareerWorld, CareerEvent, TaxiInput> = {
  mode: 'career',
  helpTopics,
  soundtrack: careerSoundtrack,
  owns: (world) => 'garage' in world,
  createView: () => new CareerView(),

  drawAdventure(context) {
    const { height } = ADVENTURE_PICTURE_SIZE;
    const brush = paintSkyline(context, ADVENTURE_PICTURE_SIZE, 16, DAWN_SKY);
    trafficSheet.draw(context, 'plane', 126, 18, { degrees: 75 });
    for (const [place, kind] of (['thrillSeeker', 'baker', 'followed', 'owner'] as const).entries())
      drawCentred(context, CAST[kind].picture({ flip: true }), 92 + place * 18, height - 26);
    poseTaxi(brush, 42, height - 4);
  },
};
