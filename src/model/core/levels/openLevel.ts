import type { GameRules } from '../GameRules';
import { isInFolder, TEXT_NAME, WORKBOOK_NAME } from './fileNames';
import type { LevelReader, LevelSource, ReadLevel } from './LevelReader';
import { filesThat } from './openingOf';

interface Candidate {
  readonly rules: GameRules;
  readonly reader: LevelReader;
}

export interface OpenedLevel extends ReadLevel, Candidate {}

/**
 * Finds the game that a file is for, and reads it. The readers that its name suggests go first, and then any that
 * knows its content. If none can read it, the one that knows its content says why.
 */
export async function openLevel(source: LevelSource, games: readonly GameRules[]): Promise<OpenedLevel> {
  const readers = games.flatMap((rules) => (rules.levelReader ? [{ rules, reader: rules.levelReader }] : []));
  const refusals = new Map<Candidate | undefined, unknown>();
  const firstToRead = async (candidates: readonly Candidate[]): Promise<OpenedLevel | undefined> => {
    for (const candidate of candidates.filter((untried) => !refusals.has(untried))) {
      try {
        return { ...(await candidate.reader.read(source)), ...candidate };
      } catch (refusal) {
        refusals.set(candidate, refusal);
      }
    }
    return undefined;
  };

  const byName = claiming(source, readers);
  const named = await firstToRead(byName);
  if (named !== undefined) return named;

  // A folder may hold several levels, and a mistake in the one that it is named for must not open another.
  const isSettled = source.chosen === null && byName[0]?.reader.claims(source) === 'surely';
  const byContent = isSettled ? [] : await recognising(source, readers);
  const recognised = await firstToRead(byContent);
  if (recognised !== undefined) return recognised;
  throw refusals.get(byContent[0] ?? byName[0]) ?? unknownKind(source, readers);
}

function claiming(source: LevelSource, readers: readonly Candidate[]): Candidate[] {
  const sure = readers.filter(({ reader }) => reader.claims(source) === 'surely');
  return sure.length > 0 ? sure : readers.filter(({ reader }) => reader.claims(source) === 'maybe');
}

async function recognising(source: LevelSource, readers: readonly Candidate[]): Promise<Candidate[]> {
  const files = source.chosen
    ? [source.chosen]
    : source.files.filter(isInFolder).filter(({ name }) => TEXT_NAME.test(name) || WORKBOOK_NAME.test(name));
  const found: Candidate[] = [];
  for (const candidate of readers) {
    const known = await filesThat((opening) => candidate.reader.recognises?.(opening) ?? false, files);
    if (known.length > 0) found.push(candidate);
  }
  return found;
}

function unknownKind({ chosen, folderName, links = [] }: LevelSource, readers: readonly Candidate[]): Error {
  const kinds = readers.map(({ reader }) => reader.description);
  const sentences = [
    `Pentacade cannot open ${chosen?.name ?? folderName}.`,
    kinds.length > 0 && `It opens ${new Intl.ListFormat('en', { type: 'disjunction' }).format(kinds)}.`,
    chosen === null && links.length > 0 && `Links in a folder, such as ${links[0]}, are not followed.`,
  ];
  return new Error(sentences.filter((sentence) => sentence !== false).join(' '));
}
