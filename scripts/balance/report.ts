// The tables, as Markdown.
import { formatTicks } from '../../src/model/core/time';
import type { BalanceSheet } from './BalanceSheet';
import { isWon, lossesByStep, medianOf, percent, progressOf, tagShares } from './figures';
import type { Row } from './playTrial';
import type { Verdict } from './targets';

export function headOfTable(): string {
  const columns = ['Player', 'Difficulty', 'Wins', 'Median score', 'Progress', 'Time', 'Other medians'];
  return [line(columns), line(columns.map(() => '---'))].join('\n');
}

export function lineOfRow({ steps }: BalanceSheet, { player, difficulty, variant, trials }: Row): string {
  const extras = Object.keys(trials[0]?.extras ?? {}).map(
    (label) => `${label} ${Number(medianOf(trials, (trial) => trial.extras[label] ?? 0).toFixed(2))}`,
  );
  return line([
    variant === undefined ? player : `${player}, ${variant.name}`,
    difficulty,
    `${trials.filter(isWon).length} of ${trials.length}`,
    String(Math.round(medianOf(trials, ({ score }) => score))),
    percent(medianOf(trials, (trial) => progressOf(trial, steps.length))),
    formatTicks(medianOf(trials, ({ ticks }) => ticks)),
    extras.join(', '),
  ]);
}

/** Where each player's runs were lost, and what the winners carried. */
export function detailsOf({ steps, tags }: BalanceSheet, rows: readonly Row[]): string {
  const losses = rows
    .filter(({ variant }) => variant === undefined)
    .map(({ player, difficulty, trials }) => {
      const ends = lossesByStep(trials, steps.length).flatMap(({ reached, ended }, step) =>
        ended === 0 ? [] : `${steps[step]} ${ended}/${reached}`,
      );
      return `- Lost by ${player} on ${difficulty}: ${ends.join(', ') || 'none'}`;
    });
  const shares = tagShares(rows.flatMap(({ player, trials }) => (player === 'skilled' ? trials : [])));
  const carried = shares.map(([tag, share]) => `${tag} ${percent(share)}`).join(', ');
  return [
    ...losses,
    ...(tags === undefined ? [] : [`- In skilled's wins, by ${tags.label}: ${carried}`]),
  ].join('\n');
}

export function lineOfVerdict({ target, found, isMet }: Verdict): string {
  return `- ${isMet ? 'Met' : 'MISSED'}: ${target} (${found})`;
}

function line(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}
