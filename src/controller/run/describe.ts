import type { RunOptions } from '../../model/core/RunOptions';
import { formatTicks } from '../../model/core/time';
import { tableOf, type Assists, type PlayedRun } from '../../model/records/earnings';
import type { SavedRun } from '../../model/records/SavedRun';
import { DIFFICULTY_NAMES } from '../../view/screens/difficulties';
import { modeById, type GameOutline } from '../GameDefinition';

/** The level, where one was chosen, or else the mode. */
export function subtitleOf(game: GameOutline, played: PlayedRun): string {
  const name = tableOf(played).level?.name ?? modeById(game, played.run.setup.mode).name;
  return `${name}${describeOptions(played.run.setup.options)}${played.standing.assisted ? ', assisted' : ''}`;
}

export function describeSave(game: GameOutline, save: SavedRun): string {
  const { mode, level, options, score, ticks, clockTicks = ticks } = save;
  const name = level === null || level.key === null ? modeById(game, mode).name : level.name;
  return `${name}${describeOptions(options)}, score ${game.rules.formatScore(score)}, ${formatTicks(clockTicks)}`;
}

/** What follows a mode's name. The usual options need no words. */
export function describeOptions({ seats = 1, difficulty = 'normal' }: Partial<RunOptions>): string {
  return `${seats === 2 ? ' for two' : ''}${difficulty === 'normal' ? '' : ` on ${DIFFICULTY_NAMES[difficulty]}`}`;
}

/** Null if none is on. */
export function describeAssists({ speedPercent, invincible }: Assists): string | null {
  const assists = [
    ...(invincible ? ['invincible'] : []),
    ...(speedPercent < 100 ? [`${speedPercent}% speed`] : []),
  ];
  return assists.length === 0 ? null : `Assisted: ${assists.join(', ')}`;
}
