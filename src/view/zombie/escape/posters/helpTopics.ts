import { withOpacity } from '../../../core/canvas';
import { drawRing } from '../../../core/drawRing';
import { PALETTE } from '../../../core/palette';
import { FONT } from '../../../core/PixelFont';
import type { HelpTopic } from '../../../GameLook';
import { poseCrowd, poseShooter } from '../../posters/cast';
import { topic } from '../../posters/helpTopics';
import { figureSheet, gearSheet, itemSheet, perkSheet } from '../../sheets';
import { drawZone } from '../painters/dangers';

export const escapeHelpTopics: readonly HelpTopic[] = [
  topic(
    'Fifteen waves',
    'Each wave has a task, named at the top. An arrow points to it. Take too long and the dead speed up, and stop paying.',
    (context) => {
      drawRing(context, { x: 20, y: 20 }, 18, { colour: PALETTE.lime, stepPx: 3 });
      gearSheet.draw(context, 'generator', 20, 19);
      gearSheet.draw(context, 'key', 52, 12);
      gearSheet.draw(context, 'pointer', 53, 28);
    },
  ),
  topic(
    'Roll',
    'Roll with {roll}. Nothing can hurt you in a roll, so go through a crowd or a cleaver. It takes a moment to recharge.',
    (context) => {
      figureSheet.draw(context, 'hero', 12, 22, { degrees: 45, tint: `${PALETTE.cyan}70` });
      poseCrowd(context, [['normal', 31, 31]]);
      figureSheet.draw(context, 'hero', 50, 22, { degrees: 135, halo: PALETTE.white });
    },
  ),
  topic(
    'Cash and combos',
    'Cash falls where zombies do, and fades, so go and get it. Quick kills with no harm taken multiply your score, up to ×8.',
    (context) => {
      for (const [index, x] of [9, 22, 35].entries())
        withOpacity(context, 1 - index / 3, () =>
          gearSheet.draw(context, index === 0 ? 'note' : 'coin', x, 27 - 6 * index),
        );
      FONT.draw(context, '×8', 44, 24, { colour: PALETTE.gold, outline: PALETTE.ink });
    },
  ),
  topic(
    'Perks',
    'Between waves, buy perks and better guns. Reroll the four on offer, or lock one for later. Perks of a family work together.',
    (context) => {
      const perks = [
        'incendiary',
        'wildfire',
        'cremation',
        'napalm',
        'arcRounds',
        'drone',
        'ricochet',
        'frostRounds',
      ] as const;
      for (const [index, perk] of perks.entries())
        perkSheet.draw(context, perk, 9 + 15 * (index % 4), 12 + 16 * Math.floor(index / 4));
    },
  ),
  topic(
    'Red ground',
    'Every big attack marks the ground first. Be off it when it fills. Your own blasts and barrels never hurt you.',
    (context) => {
      drawZone(context, { from: { x: 20, y: -20 }, to: { x: 20, y: -20 }, radiusPx: 17 }, 0.6);
      gearSheet.draw(context, 'barrel', 52, 20);
    },
  ),
  topic(
    'Bloaters and riot cops',
    'A bloater bursts, and takes its neighbours too. A riot shield stops bullets: get behind it, or use fire, blasts or lightning.',
    (context) => {
      poseCrowd(context, [
        ['bloater', 16, 34],
        ['riot', 50, 32],
      ]);
      gearSheet.draw(context, 'shield', 42, 22);
    },
  ),
  topic(
    'Diggers and screamers',
    'A digger can be shot only after it erupts, so keep moving. A screamer hangs back, and speeds the rest: hunt it down.',
    (context) => {
      poseCrowd(context, [
        ['diggerBuried', 12, 18],
        ['digger', 24, 37],
        ['screamerAttacking', 52, 35],
      ]);
    },
  ),
  topic(
    'Escape together',
    'Cash pays you both, and each has a counter in the shop. Stand by a fallen partner to pick them up, or finish the wave.',
    (context) => {
      poseShooter(context, 'pistol', { x: 10, y: 20 }, 1);
      itemSheet.draw(context, 'firstAid', 50, 10);
      figureSheet.draw(context, 'mechanicFallen', 49, 32);
    },
  ),
];
