import type { ReadOnly } from '../../model/core/ReadOnly';
import { otherSeat } from '../../model/core/seats';
import type { Match } from '../../model/ninja/Match';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { CODE, HEROES } from '../../model/ninja/tuning';

const OPENING =
  'Yoru has taken off his mask to race you, Sakura. Whoever catches more copies wins the round. Move with {move}.';

/** In turn, for the rounds after the first. */
const ADVICE = [
  'The trackers obey nobody today, not even Yoru. One touch knocks you down, and a copy of yours gets away.',
  'A copy runs from whoever is nearer. Let your rival do the chasing, then dash in with {dash}.',
  'A tracker hunts whoever is nearer. Vanish with {smoke}, and he is your rival’s problem.',
];

/** Master Sagi's line of the moment in a match, with `{action}` where a key belongs. */
export function refereeSays(world: ReadOnly<NinjaWorld>, match: ReadOnly<Match>): string {
  const { phase, level: round, currentLevel, course, village } = world;
  if (match.isOver) {
    return match.winner === null
      ? 'Level on rounds, and level on catches. You will just have to race again.'
      : `The match goes to ${HEROES[match.winner]}. ${HEROES[otherSeat(match.winner)]} makes the tea.`;
  }
  if (phase.name === 'roundOver') {
    const { winner } = phase.result;
    return winner === null
      ? 'Nothing between you. That round goes to nobody.'
      : `That round goes to ${HEROES[winner]}. Catch your breath.`;
  }
  if (world.attempt.hasDecider) return 'Level! Here is one more copy to settle it. Go!';
  if (round === 1) return OPENING;
  const { race, hints } = currentLevel.settings;
  if (round === 2 && course.kind === 'custom' && hints[0] !== undefined) return hints[0];
  if (race && round % 2 === 0)
    return 'Here the trackers take copies too, and those count for neither of you. Be quick.';
  if (round === 3 && village.spawnPoints.some(({ releases }) => releases === CODE.target))
    return 'A basket shakes before a copy jumps out. Be there first: a dead heat goes to whoever is behind.';
  return ADVICE[(round - 2) % ADVICE.length] ?? '';
}
