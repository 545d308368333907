import { SEATS } from '../../../model/core/seats';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { drawSeatMark } from '../../core/seatMarks';
import { HELP_PICTURE_SIZE, type HelpTopic } from '../../GameLook';
import { drawTurret } from '../painters/shots';
import { drawSlamZone } from '../painters/warnings';
import { drawPatch } from '../scenery/roadwork';
import { lay } from '../scenery/surfaces';
import { figureSheet, itemSheet, propSheet } from '../sheets';
import { fill } from '../strokes';
import { poseCrowd, poseShooter, RIGHT, type Extra } from './cast';

export function topic(title: string, text: string, draw: HelpTopic['drawPicture']): HelpTopic {
  return {
    title,
    text,
    drawPicture(context) {
      lay(context, 'asphalt', { x: 0, y: 0, ...HELP_PICTURE_SIZE });
      drawPatch(context, 'grime', { x: 50 + title.length, y: 40 });
      draw(context);
    },
  };
}

export const helpTopics: readonly HelpTopic[] = [
  topic(
    'Aim and fire',
    'Aim with {aimUp} or the aim keys, and fire with {fire}. A zombie that touches you takes a life. Keep moving.',
    (context) => {
      poseCrowd(context, [['normal', 55, 31]]);
      poseShooter(context, 'pistol', { x: 10, y: 20 });
    },
  ),
  topic(
    'Kill, earn, buy',
    'Kills pay cash. Open the shop with {shop} at any time: it stops the game. Spending never lowers your score.',
    (context) => {
      propSheet.draw(context, 'trader', 12, 13);
      itemSheet.draw(context, 'sniper', 44, 13);
      FONT.draw(context, '$100', 32, 28, { colour: PALETTE.lime, outline: PALETTE.ink, align: 'centre' });
    },
  ),
  topic(
    'Five guns',
    'Change with {previousGun}, {nextGun} or the wheel. The sniper throws zombies back, the laser overheats, and the minigun slows you.',
    (context) => {
      itemSheet.draw(context, 'pistol', 14, 8);
      itemSheet.draw(context, 'machineGun', 44, 8);
      itemSheet.draw(context, 'sniper', 18, 20);
      itemSheet.draw(context, 'laser', 49, 21);
      itemSheet.draw(context, 'minigun', 30, 33);
    },
  ),
  topic(
    'Grenades and turrets',
    'Herd them together, then throw with {grenade}. A turret stands where you bought it, until it runs dry.',
    (context) => {
      drawTurret(context, { x: 10, y: 24 }, RIGHT);
      itemSheet.draw(context, 'blast', 46, 22, { frame: 2 });
      itemSheet.draw(context, 'grenade', 22, 8);
    },
  ),
  topic(
    'The brute',
    'From 1:00. It raises its fists, marks a lane, and charges down it. Step aside. It pays $30.',
    (context) => {
      fill(context, `${PALETTE.red}60`, 0, 12, 44, 22);
      poseCrowd(context, [['miniBossAttacking', 43, 40]]);
    },
  ),
  topic(
    'The colossus',
    'From 2:00. It marks a ring where you stand, and slams it. A spinning minigun barely gets you out. It pays $50.',
    (context) => {
      drawSlamZone(context, { x: 10, y: 28 }, 0.7, 14);
      poseCrowd(context, [['bigBoss', 44, 53]]);
    },
  ),
  topic(
    'Nightfall',
    'From 3:00 runners and spitters join, and all of them grow tougher and faster. Nobody sees the morning.',
    (context) => {
      fill(context, '#0b0a1a80', 0, 0, HELP_PICTURE_SIZE.width, HELP_PICTURE_SIZE.height);
      poseCrowd(context, [
        ['runner', 15, 37],
        ['spitterAttacking', 49, 30],
      ]);
      itemSheet.draw(context, 'spit', 26, 12);
    },
  ),
  topic(
    'Horde',
    'A whole district, every gun, and bullets that pierce. They come from all sides: use the radar to find a gap.',
    (context) => {
      const kinds = ['frail', 'frailPale', 'frailDrowned'] as const;
      poseCrowd(
        context,
        Array.from({ length: 28 }, (_, at): Extra => [
          kinds[at % 3] ?? 'frail',
          2 + ((at * 47) % 64),
          14 + at,
        ]),
      );
    },
  ),
  topic(
    'Two players',
    'Each has their own guns, lives and cash, and you cannot hurt each other. The run ends when both are down.',
    (context) => {
      for (const seat of SEATS) {
        poseShooter(context, 'pistol', { x: 22, y: 10 + 19 * seat }, seat);
        drawSeatMark(context, seat, { x: 7, y: 10 + 19 * seat });
      }
    },
  ),
  topic(
    'One keyboard',
    'Whoever has no mouse has a gun that aims itself, at the nearest zombie. They only move and fire.',
    (context) => {
      poseCrowd(context, [['runner', 55, 33]]);
      poseShooter(context, 'pistol', { x: 10, y: 24 }, 1);
      FONT.draw(context, 'AUTO', 32, 3, { colour: PALETTE.gold, outline: PALETTE.ink, align: 'centre' });
    },
  ),
  topic(
    'Shopping together',
    'The shop opens for both, with a cursor each. Buy with Fire. It closes when both are done, or 15 seconds after one is.',
    (context) => {
      propSheet.draw(context, 'trader', 32, 12);
      itemSheet.draw(context, 'laser', 32, 31);
      for (const seat of SEATS) drawSeatMark(context, seat, { x: 9 + 46 * seat, y: 14 });
    },
  ),
  topic(
    'Picking up',
    'Stand by a fallen partner to pick them up. The first two times use a first aid kit. After that it costs you a heart.',
    (context) => {
      figureSheet.draw(context, 'heroFallen', 46, 34);
      drawSeatMark(context, 0, { x: 54, y: 24 });
      poseShooter(context, 'pistol', { x: 14, y: 25 }, 1);
      drawSeatMark(context, 1, { x: 14, y: 7 });
      itemSheet.draw(context, 'firstAid', 40, 8);
    },
  ),
];
