import { ROAD } from '../../../model/taxi/career/tuning';
import { drawCentred } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import type { HelpTopic } from '../../GameLook';
import { drawCity } from '../city/drawCity';
import { drawCar } from '../painters/cars';
import { itemSheet, partSheet, trafficSheet } from '../sheets';
import { CAST } from './cast';
import { drawJets } from './painters/cab';
import { drawBay } from './painters/kerbside';
import { DISTRICTS } from './scenery/districts';

/** Where across the street a picture is set. */
const [AT_KERB, MID_ROAD] = [ROAD.leftKerbX - 26, ROAD.middleX - 32];

function topic(title: string, text: string, left: number, pose: HelpTopic['drawPicture']): HelpTopic {
  return {
    title,
    text,
    drawPicture(context) {
      context.translate(-left, 0);
      drawCity(context, DISTRICTS.downtown, 304);
      if (left === AT_KERB) drawBay(context, 'left', 20, PALETTE.gold);
      context.translate(left, 0);
      pose(context);
    },
  };
}

export const helpTopics: readonly HelpTopic[] = [
  topic(
    'Drive',
    'Hold {up} to drive and {brake} to brake, then reverse. The cab rolls on, so brake early. {boost} boosts.',
    MID_ROAD,
    (context) => {
      context.translate(32, 8);
      drawJets(context, 0);
      drawCar(context, 'taxi', { x: 0, y: 0 });
      context.translate(-32, -8);
    },
  ),
  topic(
    'Close shaves',
    'Skim past traffic to refill the boost and build a combo, which multiplies tips. A crash ends the combo.',
    MID_ROAD,
    (context) => {
      drawCar(context, 'saloonPink', { x: 17, y: 24 });
      drawCar(context, 'taxi', { x: 47, y: 18 });
      TINY_FONT.draw(context, '×5', 32, 2, { colour: PALETTE.gold, align: 'centre', outline: PALETTE.ink });
    },
  ),
  topic(
    'Fares',
    'Stop in a yellow bay, then in the green one before the ride’s clock runs out. The white marks pay a bonus.',
    AT_KERB,
    (context) => {
      drawCentred(context, CAST.hurried.picture(), 12, 20);
      drawCar(context, 'taxi', { x: 41, y: 20 });
    },
  ),
  topic(
    'Rent',
    'Make each night’s rent by closing time; a ride under way still counts. You may miss twice in a career.',
    MID_ROAD,
    (context) => {
      for (const star of [0, 1, 2]) trafficSheet.draw(context, 'star', 16 + star * 16, star === 1 ? 10 : 13);
      trafficSheet.draw(context, 'cash', 32, 29);
    },
  ),
  topic(
    'Thrills',
    'The punk pays for close shaves, the racer for boost, and the doctor for every second saved.',
    MID_ROAD,
    (context) => {
      for (const [place, kind] of (['thrillSeeker', 'racer', 'hurried'] as const).entries())
        drawCentred(context, CAST[kind].picture(), 12 + place * 20, 20);
    },
  ),
  topic(
    'Care',
    'Granny hates shaves and boost. The baker hates hard braking. The tourist tips while you hug a kerb.',
    MID_ROAD,
    (context) => {
      for (const [place, kind] of (['nervous', 'baker', 'tourist'] as const).entries())
        drawCentred(context, CAST[kind].picture(), 12 + place * 20, 20);
    },
  ),
  topic(
    'Chasers',
    'They follow the spy, and haunt the bridge. When one flashes, brake or boost, and he spins out.',
    MID_ROAD,
    (context) => {
      trafficSheet.draw(context, 'chaser', 15, 20);
      drawCar(context, 'taxi', { x: 50, y: 20 });
      itemSheet.draw(context, 'arrow', 33, 20, { degrees: 90, tint: PALETTE.red });
    },
  ),
  topic(
    'The garage',
    'What is over the rent is yours. Mags fits two parts between nights, and mends the bodywork for free.',
    MID_ROAD,
    (context) => {
      drawCentred(context, CAST.owner.picture(), 14, 20);
      for (const [place, part] of (['turbo', 'dice', 'tank', 'meter'] as const).entries())
        partSheet.draw(context, part, 35 + (place % 2) * 18, 11 + (place >> 1) * 18);
    },
  ),
];
