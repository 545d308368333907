import { drawCentred } from '../../core/canvas';
import { drawCaption } from '../../core/drawCaption';
import { PALETTE } from '../../core/palette';
import type { HelpTopic } from '../../GameLook';
import { abreast } from '../painters/animation';
import { topic } from '../posters/helpTopics';
import { poseShip, poseShot } from '../posters/props';
import { fighterSheet, hazardSheet, itemSheet, moduleSheet, mothershipSheet } from '../sheets';
import { planetPicture } from '../sky/planet';
import { GAS_GIANT, HOME_WORLD } from '../sky/regions';
import { drawOption } from './drawOption';

const TOPICS = [
  topic(
    'The star map',
    'Cross five of eight sectors to reach the queen. After each mothership, choose your way by its hazard and its prize.',
    (context) => {
      drawCentred(context, planetPicture({ ...HOME_WORLD, radius: 7 }), 11, 30);
      drawCentred(context, planetPicture({ ...GAS_GIANT, radius: 7 }), 49, 11);
      fighterSheet.draw(context, 'ship', 29, 22, { degrees: 60 });
    },
  ),
  topic(
    'Modules',
    'Every second stage, pick one of three with {left}, {right} and {fire}. You keep it to the end, even if you lose a ship.',
    (context) => {
      for (const [index, module] of (['railgun', 'aegis', 'cluster'] as const).entries()) {
        drawOption(context, { x: 3 + 20 * index, y: 7, width: 18, height: 26 }, index === 1);
        moduleSheet.draw(context, module, 12 + 20 * index, 20);
      }
    },
  ),
  topic(
    'Combinations',
    'Six pairs of modules do more together. A card names its partner, and says when you have that already.',
    (context) => {
      moduleSheet.draw(context, 'flak', 16, 15);
      moduleSheet.draw(context, 'arc', 48, 15);
      drawCaption(context, '+', 32, 13);
      drawCaption(context, 'STORM', 32, 29);
    },
  ),
  topic(
    'Lifeboats',
    'In each sector a jailer runs past with a lifeboat. Shoot it down and catch the boat. All five earn the better ending.',
    (context) => {
      fighterSheet.draw(context, 'jailer', 18, 17);
      itemSheet.draw(context, 'lifeboatPowerUp', 47, 10);
      poseShip(context, 47, 29);
    },
  ),
  topic(
    'Triple ship',
    'Here a beam can take a dual ship too. Win it back, and three fly as one. A hit takes only one of them.',
    (context) => {
      for (const x of abreast(32, 3)) {
        poseShot(context, 'plain', x, 9);
        poseShip(context, x, 26);
      }
    },
  ),
  topic(
    'Hazards',
    'Each sector changes how you fly: lenses, rocks, a convoy, darkness, merging fighters, flares, a tide, closing walls.',
    (context) => {
      hazardSheet.draw(context, 'smallRock', 13, 12);
      hazardSheet.draw(context, 'freighter', 20, 31);
      fighterSheet.draw(context, 'brute', 49, 17);
    },
  ),
  topic(
    'Veterans',
    'A fighter outlined in silver wears armour, and takes a hit or two more. There are more of them in each sector.',
    (context) => {
      fighterSheet.draw(context, 'bee', 18, 20);
      fighterSheet.draw(context, 'bee', 46, 20, { halo: PALETTE.mist });
    },
  ),
  topic(
    'Practice',
    'Practice starts from any sector or mothership that you have reached. Beat the queen to open the boss rush there.',
    (context) => {
      mothershipSheet.draw(context, 'serpent', 32, 20);
    },
  ),
];

export const voyageHelpTopics: readonly HelpTopic[] = TOPICS.map((page) => ({ ...page, mode: 'voyage' }));
