import { formatTicks } from '../../model/core/time';
import { isForTwo, tableOf, type Assists, type PlayedRun } from '../../model/records/earnings';
import type { SavedRun } from '../../model/records/SavedRun';
import { modeById, type GameOutline } from '../GameDefinition';

/** The level, where one was chosen, or else the mode. */
export function subtitleOf(game: GameOutline, played: PlayedRun): string {
  const name = tableOf(played).level?.name ?? modeById(game, played.run.setup.mode).name;
  return `${name}${isForTwo(played.run) ? ' for two' : ''}${played.standing.assisted ? ', assisted' : ''}`;
}

export function describeSave(game: GameOutline, save: SavedRun): string {
  const { mode, level, options, score, ticks, clockTicks = ticks } = save;
  const name = level === null || level.key === null ? modeById(game, mode).name : level.name;
  return `${name}${options.seats === 2 ? ' for two' : ''}, score ${game.rules.formatScore(score)}, ${formatTicks(clockTicks)}`;
}

/** Null if none is on. */
export function describeAssists({ speedPercent, invincible }: Assists): string | null {
  const assists = [
    ...(invincible ? ['invincible'] : []),
    ...(speedPercent < 100 ? [`${speedPercent}% speed`] : []),
  ];
  return assists.length === 0 ? null : `Assisted: ${assists.join(', ')}`;
}
