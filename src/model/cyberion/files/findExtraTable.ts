// Which of the text files beside an adventure's three tables are its Line and Setting tables.
import { describeLink, isInFolder, TEXT_NAME } from '../../core/levels/fileNames';
import type { FileOpening, LevelSource, SourceFile } from '../../core/levels/LevelReader';
import { filesThat } from '../../core/levels/openingOf';
import { describeAt } from '../../core/levels/Place';
import { usualFileOf, type ExtraTableName } from './columns';
import { extraFamilyOf, headingsIn, parseTableFileName } from './tableKinds';
import { lacksHeadings } from './whyNotes';

/** The one that is named like the Scene table. A file that only looks like it may be the author's notes. */
export async function findExtraTable(
  table: ExtraTableName,
  scenes: SourceFile,
  { chosen, files, links = [] }: LevelSource,
  warnings: string[],
): Promise<SourceFile | undefined> {
  const family = parseTableFileName(scenes.name)?.family;
  const isKin = (name: string): boolean => family !== undefined && extraFamilyOf(name, table) === family;
  const isUsual = (name: string): boolean => extraFamilyOf(name, table) === '*.csv';
  const texts = files.filter((file) => isInFolder(file) && TEXT_NAME.test(file.name));
  const families = new Set(texts.map(({ name }) => parseTableFileName(name)?.family));
  const isAnothers = ({ name }: SourceFile): boolean => {
    const own = extraFamilyOf(name, table);
    return own !== undefined && own !== family && families.has(own);
  };

  // Those with the name are looked at apart, so that a crowded folder cannot hide them.
  const named = texts.filter((file) => file === chosen || isKin(file.name));
  const hasHeadings = ({ text }: FileOpening): boolean => headingsIn(text, table) !== undefined;
  const others = texts.filter((file) => !named.includes(file));
  const headed = [...(await filesThat(hasHeadings, named)), ...(await filesThat(hasHeadings, others))];
  const candidates = headed.filter((file) => !isAnothers(file));
  const found =
    candidates.find((file) => file === chosen) ??
    candidates.find(({ name }) => isKin(name)) ??
    candidates.find(({ name }) => isUsual(name) || family === undefined);

  const doubt = (file: SourceFile, cause: string): number =>
    warnings.push(describeAt({ file: file.name }, `it was passed over, since ${cause}.`));
  for (const file of candidates.filter((candidate) => candidate !== found)) {
    const advice = `it is not named like ${scenes.name}. If it is the ${table} table, call it ${usualFileOf(table)}`;
    doubt(file, found === undefined ? advice : `the ${table} table is read from ${found.name}`);
  }
  if (found !== undefined) return found;
  for (const file of texts.filter(({ name }) => isKin(name))) doubt(file, lacksHeadings(table));
  warnings.push(...links.filter(isKin).map(describeLink));
  return undefined;
}
