// Which of the text files that a player opened are an adventure's three tables.
import { describeLink, isInFolder, TEXT_NAME } from '../../core/levels/fileNames';
import type { LevelSource, SourceFile } from '../../core/levels/LevelReader';
import { filesThat, openingOf } from '../../core/levels/openingOf';
import { describeAt, errorAt } from '../../core/levels/Place';
import { EXTRA_TABLE_NAMES, TABLE_NAMES, usualFileOf, type MainTableName, type TableName } from './columns';
import { extraFamilyOf, headingsIn, isExtraTable, parseTableFileName, tableHeadedBy } from './tableKinds';

const NEEDS = 'An adventure needs scene.csv, object.csv and creature.csv.';

interface TableFile {
  readonly file: SourceFile;
  readonly table: MainTableName;
  /** Undefined for one that is known by its headings alone. */
  readonly family: string | undefined;
  /** If not, only its name says that it is a table. It may be an empty one, or a route's gameObjects.csv. */
  readonly hasHeadings: boolean;
}

export function hasUsualName({ name }: SourceFile, table: TableName): boolean {
  return name.toLowerCase() === usualFileOf(table);
}

/** The chosen table, or else the folder's Scene table, and the two others that go with it. */
export async function findTableFiles(
  source: LevelSource,
  warnings: string[],
): Promise<Record<MainTableName, SourceFile>> {
  const all = await tablesIn(source);
  const first = await firstOf(all, source);
  if (first === undefined) {
    throw errorAt(
      { file: source.chosen?.name ?? source.folderName },
      `neither its name nor its headings say which of an adventure's tables it is. ${NEEDS}`,
    );
  }

  const fileOf = (table: MainTableName): SourceFile => {
    const found = table === first.table ? first : pick(table, all, source, first);
    if (found.file !== source.chosen) warnings.push(...doubtsAboutChoice(found, first, all));
    return found.file;
  };
  return { Scene: fileOf('Scene'), Object: fileOf('Object'), Creature: fileOf('Creature') };
}

/** A Line or a Setting table that is opened leads to the Scene table of its family. */
async function firstOf(all: readonly TableFile[], source: LevelSource): Promise<TableFile | undefined> {
  const { chosen } = source;
  if (chosen === null) return pick('Scene', all, source);
  const { text } = await openingOf(chosen);
  if (headingsIn(text) !== undefined || !isExtraTable(text)) return all.find(({ file }) => file === chosen);
  const [family] = EXTRA_TABLE_NAMES.flatMap((table) => extraFamilyOf(chosen.name, table) ?? []);
  return pick('Scene', all, source, { family });
}

async function tablesIn({ chosen, files }: LevelSource): Promise<TableFile[]> {
  const texts = files.filter((file) => file === chosen || (isInFolder(file) && TEXT_NAME.test(file.name)));
  const named = texts.filter((file) => file === chosen || parseTableFileName(file.name) !== undefined);
  const others = texts.filter((file) => !named.includes(file));

  const tables: TableFile[] = [];
  for (const file of [...named, ...(await filesThat(({ text }) => headingsIn(text) !== undefined, others))]) {
    const headings = headingsIn((await openingOf(file)).text);
    const { table = tableHeadedBy(headings ?? []), family } = parseTableFileName(file.name) ?? {};
    if (table !== undefined) tables.push({ file, table, family, hasHeadings: headings !== undefined });
  }
  return tables;
}

/** The one that is named like `first`, or else the one with the usual name, or else the only one. */
function pick(
  table: TableName,
  all: readonly TableFile[],
  source: LevelSource,
  first?: Pick<TableFile, 'family'>,
): TableFile {
  const candidates = all.filter((candidate) => candidate.table === table);
  const usual = candidates.filter(({ file }) => hasUsualName(file, table));
  const kin = [...usual, ...candidates].filter(
    ({ family }) => family !== undefined && family === first?.family,
  );
  const named = kin[0] ?? usual[0];
  if (named !== undefined) return named;

  const link = source.links?.find(
    (name) => isInFolder({ name }) && TEXT_NAME.test(name) && parseTableFileName(name)?.table === table,
  );
  if (link !== undefined) throw new Error(describeLink(link));
  const [only, rival] = candidates.filter(({ hasHeadings }) => hasHeadings);
  if (only === undefined)
    throw errorAt({ file: source.folderName }, `it has no ${usualFileOf(table)}. ${NEEDS}`);
  if (rival === undefined) return only;
  throw errorAt(
    { file: source.folderName },
    `both ${only.file.name} and ${rival.file.name} could be the ${table} table. Name the three tables alike, and open one of them.`,
  );
}

/** A table from another family may be another story's, and a spare copy may be the newer one. */
function doubtsAboutChoice(found: TableFile, first: TableFile, all: readonly TableFile[]): string[] {
  const { file, table } = found;
  const isOfWholeSet = ({ family }: TableFile): boolean =>
    family !== undefined &&
    family !== found.family &&
    TABLE_NAMES.every((name) => all.some((other) => other.table === name && other.family === family));
  const spares = all.filter(
    (other) => other !== found && other.table === table && other.hasHeadings && !isOfWholeSet(other),
  );

  const doubts = spares.map((spare) =>
    describeAt(
      { file: spare.file.name },
      `it was passed over, since the ${table} table is read from ${file.name}.`,
    ),
  );
  if (found.family === first.family || hasUsualName(file, table) || hasUsualName(first.file, first.table))
    return doubts;
  const cause = `it is read as the ${table} table, though it is not named like ${first.file.name}.`;
  return [describeAt({ file: file.name }, cause), ...doubts];
}
