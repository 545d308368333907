import type { GameRules } from '../GameRules';
import type { LevelReader, LevelSource, ReadLevel } from './LevelReader';
import { WrongKindError } from './WrongKindError';

export interface OpenedLevel extends ReadLevel {
  readonly rules: GameRules;
  readonly reader: LevelReader;
}

/** Finds the game that a file is for, and reads it. If several might want it and none can, the first says why. */
export async function openLevel(source: LevelSource, games: readonly GameRules[]): Promise<OpenedLevel> {
  const readers = games.flatMap((rules) => (rules.levelReader ? [{ rules, reader: rules.levelReader }] : []));
  const sure = readers.filter(({ reader }) => reader.claims(source) === 'surely');
  const candidates =
    sure.length > 0 ? sure : readers.filter(({ reader }) => reader.claims(source) === 'maybe');

  let firstRefusal: unknown;
  for (const candidate of candidates) {
    try {
      return { ...(await candidate.reader.read(source)), ...candidate };
    } catch (refusal) {
      if (firstRefusal === undefined || firstRefusal instanceof WrongKindError) firstRefusal = refusal;
    }
  }

  const kinds = readers.map(({ reader }) => reader.description);
  const advice =
    kinds.length === 0
      ? ''
      : ` It opens ${new Intl.ListFormat('en', { type: 'disjunction' }).format(kinds)}.`;
  throw (
    firstRefusal ?? new Error(`Pentacade cannot open ${source.chosen?.name ?? source.folderName}.${advice}`)
  );
}
