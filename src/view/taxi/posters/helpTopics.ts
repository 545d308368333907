import { SEATS } from '../../../model/core/seats';
import { drawCaption } from '../../core/drawCaption';
import { PALETTE } from '../../core/palette';
import { drawSeatMark } from '../../core/seatMarks';
import { HELP_PICTURE_SIZE, type HelpTopic } from '../../GameLook';
import { drawCity } from '../city/drawCity';
import { drawCar } from '../painters/cars';
import { drawRain } from '../painters/rain';
import { drawZone } from '../painters/things';
import { carSheet, itemSheet, peopleSheet } from '../sheets';

/** Where on the street a picture is set. */
const AT_KERB = 128;
const MID_ROAD = 208;

function topic(title: string, text: string, left: number, pose: HelpTopic['drawPicture']): HelpTopic {
  return {
    title,
    text,
    drawPicture(context) {
      context.translate(-left, 0);
      drawCity(context, 'downtown', 304);
      context.translate(left, 0);
      pose(context);
    },
  };
}

export const helpTopics: readonly HelpTopic[] = [
  topic(
    'Drive',
    'Hold {up} to drive, and let go to stop dead. Steer with {left} and {right}. There is no reverse.',
    MID_ROAD,
    (context) => {
      drawCar(context, 'taxi', { x: 32, y: 20 });
      for (const side of [-1, 1])
        itemSheet.draw(context, 'arrow', 32 + side * 23, 20, { degrees: side * 90, tint: PALETTE.gold });
    },
  ),
  topic(
    'Pick up',
    'Signs show each fare from far off. Pull over early, stop inside the circle, and wait for them to get in.',
    AT_KERB,
    (context) => {
      drawZone(context, { x: 12, y: 20 }, 46, PALETTE.gold, false);
      peopleSheet.draw(context, 'dancerWave', 12, 20);
      drawCar(context, 'taxi', { x: 39, y: 20 });
    },
  ),
  topic(
    'Drop off',
    'Stop in the circle round the flag to be paid in full. The further you overshoot, the more it costs.',
    AT_KERB,
    (context) => {
      drawZone(context, { x: 8, y: 20 }, 48, PALETTE.lime, true);
      itemSheet.draw(context, 'flag', 13, 18);
      drawCar(context, 'taxi', { x: 39, y: 20 });
    },
  ),
  topic(
    'Earn 500',
    'A shift lasts 125 seconds. Earn the 500 for a bronze medal, and with time to spare for silver or gold.',
    MID_ROAD,
    (context) => {
      for (const [place, medal] of (['bronze', 'gold', 'silver'] as const).entries()) {
        itemSheet.draw(context, medal, 12 + place * 20, medal === 'gold' ? 16 : 22);
      }
    },
  ),
  topic(
    'Priority',
    'Priority 1 adds 50 to a fare, 2 adds 20 and 3 adds 10. In rain, anyone with no umbrella is priority 1.',
    AT_KERB - 18,
    (context) => {
      peopleSheet.draw(context, 'clerkWave', 14, 19);
      peopleSheet.draw(context, 'umbrella', 13, 5);
      peopleSheet.draw(context, 'studentWave', 46, 19);
      drawRain(context, HELP_PICTURE_SIZE, 3, 1);
      drawCaption(context, '+10', 14, 33);
      drawCaption(context, '+50', 46, 33);
    },
  ),
  topic(
    'Powers',
    'A coin raises the priority of this trip, or of one begun soon after. With a shield you can ram anything.',
    MID_ROAD,
    (context) => {
      itemSheet.draw(context, 'coin', 18, 20);
      itemSheet.draw(context, 'invincibility', 46, 20);
    },
  ),
  topic(
    'Traffic',
    'Two crashes wreck the taxi, and red cars spit fire. When you stop, watch for warnings from behind.',
    MID_ROAD,
    (context) => {
      drawCar(context, 'enemy', { x: 20, y: 34 });
      itemSheet.draw(context, 'fireball', 20, 9);
      itemSheet.draw(context, 'warning', 50, 26);
    },
  ),
  topic(
    'On foot',
    'After a wreck, walk to the new taxi; your passenger follows. If anyone dies, the run is over.',
    MID_ROAD,
    (context) => {
      carSheet.draw(context, 'taxiWreck', 6, 30, { degrees: -15 });
      itemSheet.draw(context, 'flame', 8, 18);
      peopleSheet.draw(context, 'driverRight', 29, 22);
      drawCar(context, 'taxi', { x: 52, y: 16 });
    },
  ),
  topic(
    'Overtime',
    'No target, and no end to the road. You start with 45 seconds, and each fare adds a little less than the last.',
    MID_ROAD,
    (context) => {
      drawCar(context, 'taxi', { x: 18, y: 20 });
      itemSheet.draw(context, 'flag', 47, 13);
      drawCaption(context, '+12 S', 47, 30);
    },
  ),
  topic(
    'The right kerb',
    'In Overtime a passenger pays only at the flag’s own kerb. Past it on the far side, the ride goes on.',
    AT_KERB,
    (context) => {
      itemSheet.draw(context, 'flag', 11, 18);
      itemSheet.draw(context, 'arrow', 31, 20, { degrees: -90, tint: PALETTE.lime });
      drawCar(context, 'taxi', { x: 52, y: 20 });
    },
  ),
  topic(
    'Changing lanes',
    'Overtime’s cars signal and change lanes, so no line is safe. The traffic thickens with every minute.',
    MID_ROAD,
    (context) => {
      drawCar(context, 'saloonPink', { x: 18, y: 20 });
      itemSheet.draw(context, 'arrow', 41, 20, { degrees: 90, tint: PALETTE.orange });
    },
  ),
  topic(
    'Two players',
    'Drive one shift each on the same road. The faster to earn 500 wins; if neither does, or in Overtime, the higher pay.',
    MID_ROAD,
    (context) => {
      drawCar(context, 'taxi', { x: 32, y: 20 });
      for (const seat of SEATS) drawSeatMark(context, seat, { x: 10 + seat * 44, y: 20 });
    },
  ),
];
