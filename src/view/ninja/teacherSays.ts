import type { ReadOnly } from '../../model/core/ReadOnly';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { refereeSays } from './refereeSays';

const STANDING_ADVICE =
  'Catch everyone in orange, and keep away from everyone in black. {dash} dashes, and {smoke} hides you in smoke.';

const VERDICTS = [
  'Done, at least. I finished a whole pot of tea while I waited.',
  'Neatly done. A little quicker, and I might be impressed.',
  'I blinked, and missed it. Well done, Sakura.',
];

/** Master Sagi's line of the moment, with `{action}` where a key belongs. */
export function teacherSays(world: ReadOnly<NinjaWorld>): string {
  const { phase, currentLevel, attempt, village, lives } = world;
  if (world.match !== null) return refereeSays(world, world.match);
  if (world.hasGraduated)
    return 'You are a ninja, Sakura. Even Yoru is clapping, and there is only one of Kinkan.';
  if (phase.name === 'cleared') return VERDICTS[phase.stars - 1] ?? '';
  if (phase.name === 'failed') {
    if (lives === 0) return 'Enough for today. Come and have some tea, and tomorrow we begin again.';
    if (phase.failure === 'outraced')
      return 'He has half of them, and a tie is no win. Take the nearest first, and dash.';
    return village.player.smokeBombs > 0
      ? 'Caught, with smoke still in your pocket! Press {smoke} when there is no way out.'
      : 'Up you get, and leave yourself a second way out. I failed this exam four times myself.';
  }
  const { hints } = currentLevel.settings;
  return hints[Math.min(attempt.catches, hints.length - 1)] ?? STANDING_ADVICE;
}

type LabelFor = (action: string) => string;

/** For two, it names the keys of both. */
export function withKeys(line: string, ...seats: readonly LabelFor[]): string {
  return line.replace(/\{(move|dash|smoke|range)\}/g, (_, action: string) => {
    const keys = seats.map((labelFor) => (action === 'move' ? moveKeys(labelFor) : labelFor(action)));
    return [...new Set(keys)].join(' or ');
  });
}

function moveKeys(labelFor: LabelFor): string {
  const keys = ['up', 'left', 'down', 'right'].map(labelFor);
  return keys[0] === '↑' ? 'the arrows' : keys.join(' ');
}
