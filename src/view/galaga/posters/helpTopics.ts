import { SEATS } from '../../../model/core/seats';
import { drawBar } from '../../core/drawBar';
import { drawCaption } from '../../core/drawCaption';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { drawSeatMark } from '../../core/seatMarks';
import { HELP_PICTURE_SIZE, type HelpTopic } from '../../GameLook';
import { drawBeam } from '../beam';
import { GOLD_TEXT } from '../colours';
import { effectSheet, fighterSheet, itemSheet, mothershipSheet } from '../sheets';
import { nebulaPicture } from '../sky/nebula';
import { REGIONS } from '../sky/regions';
import { drawStars } from '../sky/stars';
import { poseBurst, poseShip, poseShot } from './props';

const DIVING = { degrees: 180 };

export function topic(title: string, text: string, pose: HelpTopic['drawPicture']): HelpTopic {
  return {
    title,
    text,
    drawPicture(context) {
      context.drawImage(nebulaPicture(HELP_PICTURE_SIZE, REGIONS.early.nebula), 0, 0);
      drawStars(context, HELP_PICTURE_SIZE);
      pose(context);
    },
  };
}

export const helpTopics: readonly HelpTopic[] = [
  topic(
    'Fly and fire',
    'Move with {left} and {right}. Fire with {fire}. Only two shots fly at once, so make them count.',
    (context) => {
      poseShot(context, 'plain', 32, 12);
      poseShip(context, 32, 28);
      fighterSheet.draw(context, 'blue', 11, 10);
      fighterSheet.draw(context, 'red', 53, 10);
      drawCaption(context, '←', 16, 27);
      drawCaption(context, '→', 47, 27);
    },
  ),
  topic(
    'Divers pay double',
    'A fighter is worth more in flight. A green boss takes two hits, and pays up to 1,600 when it dives with escorts.',
    (context) => {
      fighterSheet.draw(context, 'red', 14, 12, DIVING);
      fighterSheet.draw(context, 'red', 50, 12, DIVING);
      fighterSheet.draw(context, 'boss', 32, 19, DIVING);
      drawCaption(context, '1600', 32, 31);
    },
  ),
  topic(
    'Tractor beam',
    'A boss can steal your ship. Shoot that boss while it dives to win the ship back and fly both, with twice the fire.',
    (context) => {
      drawBeam(context, { top: { x: 16, y: 13 }, length: 26, width: 26, extent: 1 }, 0);
      fighterSheet.draw(context, 'boss', 16, 8, DIVING);
      fighterSheet.draw(context, 'captive', 16, 28, { degrees: 30 });
      for (const x of [40, 55]) {
        poseShot(context, 'plain', x, 10);
        poseShip(context, x, 27);
      }
    },
  ),
  topic(
    'Challenge stages',
    'Forty targets fly past and never attack. Take a whole wave for a bonus, or all forty for 10,000.',
    (context) => {
      fighterSheet.draw(context, 'jelly', 10, 24);
      fighterSheet.draw(context, 'starling', 27, 12);
      poseBurst(context, 49, 15);
      drawCaption(context, '10000', 36, 31);
    },
  ),
  topic(
    'Weapons',
    'Except in Classic, fighters outlined in gold drop rapid, spread or piercing shots. Catch them.',
    (context) => {
      fighterSheet.draw(context, 'red', 32, 11, { halo: PALETTE.gold });
      itemSheet.draw(context, 'rapidPowerUp', 13, 30);
      itemSheet.draw(context, 'spreadPowerUp', 32, 30);
      itemSheet.draw(context, 'piercePowerUp', 51, 30);
    },
  ),
  topic(
    'Shields and bombs',
    'A shield stops three hits. Launch a bomb with {bomb} to clear a cluster. You can carry three.',
    (context) => {
      poseShip(context, 17, 21);
      effectSheet.draw(context, 'shieldFull', 17, 21);
      poseBurst(context, 47, 13);
      itemSheet.draw(context, 'bombPowerUp', 47, 32);
    },
  ),
  topic(
    'New enemies',
    'Lancers fire homing missiles and minelayers drop mines: shoot those down. Armoured wardens take four hits.',
    (context) => {
      fighterSheet.draw(context, 'lancer', 12, 11, DIVING);
      fighterSheet.draw(context, 'minelayer', 32, 11);
      fighterSheet.draw(context, 'warden', 52, 11, DIVING);
      poseShot(context, 'missile', 12, 29, 180);
      poseShot(context, 'mine', 32, 29);
      poseShot(context, 'pellet', 47, 28);
      poseShot(context, 'pellet', 57, 28);
    },
  ),
  topic(
    'Motherships',
    'Leave the lanes that it marks, and break its parts to weaken it. After 90 seconds it turns fierce.',
    (context) => {
      drawGlow(context, PALETTE.magenta, 32, 18, 32);
      mothershipSheet.draw(context, 'oracle', 32, 19);
      mothershipSheet.draw(context, 'iris', 32, 19);
      mothershipSheet.draw(context, 'shard', 6, 31);
      mothershipSheet.draw(context, 'shard', 58, 8);
    },
  ),
  topic(
    'The chain',
    'In Caravan and Voyage, quick kills raise a multiplier to ×8, and misses wear it down. A kill close to your ship pays double.',
    (context) => {
      poseShip(context, 48, 30);
      poseBurst(context, 48, 11);
      FONT.draw(context, '×8', 17, 9, { align: 'centre', colour: GOLD_TEXT, scale: 2, outline: PALETTE.ink });
      drawBar(context, { x: 4, y: 27, width: 26, height: 3 }, 0.8, PALETTE.cyan);
    },
  ),
  topic(
    'Caravan',
    'Five minutes of overlapping waves, for score alone. Keep the chain alive: a lost ship ends it.',
    (context) => {
      FONT.draw(context, '5:00', 32, 5, { align: 'centre', colour: GOLD_TEXT, outline: PALETTE.ink });
      for (const [place, kind] of (['blue', 'red', 'red', 'blue'] as const).entries())
        fighterSheet.draw(context, kind, 9 + 15 * place, kind === 'red' ? 29 : 24, DIVING);
    },
  ),
  topic(
    'Flying together',
    'Two players fly at once. Shoot the captor to win back your partner’s ship. If they are out, hold on and they return.',
    (context) => {
      for (const seat of SEATS) {
        const x = 18 + 28 * seat;
        poseShip(context, x, 26, seat);
        drawSeatMark(context, seat, { x, y: 9 });
      }
    },
  ),
  topic(
    'Taking turns',
    'In Classic two players take turns, a ship at a time, each against a swarm of their own. The higher score wins.',
    (context) => {
      poseShip(context, 32, 22);
      for (const seat of SEATS) drawSeatMark(context, seat, { x: 11 + 42 * seat, y: 20 });
    },
  ),
];
