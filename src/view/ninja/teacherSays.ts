import type { ReadOnly } from '../../model/core/ReadOnly';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import type { Feat } from '../../model/ninja/stealth/tuning';
import { refereeSays } from './refereeSays';

const STANDING_ADVICE =
  'Catch everyone in orange, and keep away from everyone in black. {dash} dashes, and {smoke} hides you in smoke.';

const NIGHT_ADVICE =
  'Catch everyone in orange, and keep out of the light. Tall grass hides you, and {decoy} throws a log to lure them.';

const VERDICTS = [
  'Done, at least. I finished a whole pot of tea while I waited.',
  'Neatly done. A little quicker, and I might be impressed.',
  'I blinked, and missed it. Well done, Sakura.',
];

const SMOKY_VERDICT = 'Anyone can win behind that much smoke. The third star is for footwork.';

/** Master Sagi's line of the moment, with `{action}` where a key belongs. */
export function teacherSays(world: ReadOnly<NinjaWorld>): string {
  const { phase, currentLevel, attempt, village, lives } = world;
  if (world.match !== null) return refereeSays(world, world.match);
  if (world.hasGraduated)
    return 'You are a ninja, Sakura. Even Yoru is clapping, and there is only one of Kinkan.';
  if (world.hasFinished)
    return 'Morning, Sakura. Yoru has never bowed to anyone. I have no more to teach you, so you may make the tea.';
  if (phase.name === 'cleared') {
    if (currentLevel.hasSightLines) return nightVerdict(phase.feats);
    const isSmoky = phase.stars === 2 && attempt.toolsUsed > (currentLevel.parSmoke ?? Infinity);
    return isSmoky ? SMOKY_VERDICT : (VERDICTS[phase.stars - 1] ?? '');
  }
  if (phase.name === 'failed') {
    if (lives === 0) return 'Enough for today. Come and have some tea, and tomorrow we begin again.';
    if (phase.failure === 'outraced')
      return 'He has half of them, and a tie is no win. Take the nearest first, and dash.';
    if (currentLevel.hasSightLines && attempt.alarms === 0)
      return 'You walked into him in the dark! Keep off the stones when a patrol is near.';
    if (currentLevel.hasSightLines && village.player.smokeBombs === 0)
      return 'Once he runs, put a corner between you, and then find grass. He only searches where he lost you.';
    return village.player.smokeBombs > 0
      ? 'Caught, with smoke still in your pocket! Press {smoke} when there is no way out.'
      : 'Up you get, and leave yourself a second way out. I failed this exam four times myself.';
  }
  const { hints } = currentLevel.settings;
  return (
    hints[Math.min(attempt.catches, hints.length - 1)] ??
    (currentLevel.hasSightLines ? NIGHT_ADVICE : STANDING_ADVICE)
  );
}

function nightVerdict(feats: readonly Feat[]): string {
  if (!feats.includes('unseen'))
    return 'Done, and half the village heard it. Can you do it with nobody shouting?';
  if (!feats.includes('swift')) return 'Nobody saw you. Nor did I: I dozed off. Now do it within par.';
  return feats.includes('bareHanded')
    ? 'Were you even there? Perfect, Sakura.'
    : 'Quick and quiet. It can be done with empty hands, too.';
}

type LabelFor = (action: string) => string;

/** For two, it names the keys of both. */
export function withKeys(line: string, ...seats: readonly LabelFor[]): string {
  return line.replace(/\{(move|dash|smoke|decoy|range)\}/g, (_, action: string) => {
    const keys = seats.map((labelFor) => (action === 'move' ? moveKeys(labelFor) : labelFor(action)));
    return [...new Set(keys)].join(' or ');
  });
}

function moveKeys(labelFor: LabelFor): string {
  const keys = ['up', 'left', 'down', 'right'].map(labelFor);
  return keys[0] === '↑' ? 'the arrows' : keys.join(' ');
}
