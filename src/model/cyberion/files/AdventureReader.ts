import { isInFolder, WORKBOOK_NAME } from '../../core/levels/fileNames';
import type {
  FileOpening,
  LevelReader,
  LevelSource,
  ReadLevel,
  SourceFile,
} from '../../core/levels/LevelReader';
import { openingOf } from '../../core/levels/openingOf';
import { describeAt, errorAt } from '../../core/levels/Place';
import { Prospects } from '../planning/Prospects';
import { reportOn } from '../planning/reportOn';
import { Adventure } from '../story/Adventure';
import type { Scene } from '../story/Scene';
import type { Tables } from './AdventureContent';
import { TABLE_NAMES } from './columns';
import { doubtsAbout } from './doubtsAbout';
import { doubtsAboutLines } from './doubtsAboutLines';
import { hasUsualName } from './findTableFiles';
import { Gallery } from './Gallery';
import { levelKeyOf } from './levelKeyOf';
import { readCsvTables, readWorkbookTables } from './readTables';
import { headingsIn, isExtraTable, packagingOf, parseTableFileName } from './tableKinds';

/** Reads a workbook, or a folder of CSV files, with the pictures beside it. */
export class AdventureReader implements LevelReader {
  readonly kind = 'adventure';
  readonly description = 'an adventure (.xlsx, .xls, .ods, or a folder with scene.csv)';
  readonly mode = 'story';

  constructor(private readonly builtInPictures: readonly string[]) {}

  claims({ chosen, files }: LevelSource): 'surely' | 'maybe' | 'no' {
    if (chosen !== null) return WORKBOOK_NAME.test(chosen.name) || isUsualTable(chosen) ? 'surely' : 'no';
    if (files.some((file) => hasUsualName(file, 'Scene'))) return 'surely';
    return files.some((file) => isWorkbook(file) || hasUsualName(file, 'Creature')) ? 'maybe' : 'no';
  }

  recognises({ bytes, text }: FileOpening): boolean {
    return packagingOf(bytes) !== undefined || headingsIn(text) !== undefined || isExtraTable(text);
  }

  async read(source: LevelSource): Promise<ReadLevel> {
    const warnings: string[] = [];
    const workbook = source.chosen ? await asWorkbook(source.chosen) : workbookIn(source, warnings);
    const { name, tables, parts } = await (workbook
      ? readWorkbookTables(workbook, warnings)
      : readCsvTables(source, warnings));
    const adventure = new Adventure(name, { tables, pictures: {} });
    const gallery = new Gallery(source, this.builtInPictures);
    await gallery.gather(tables, adventure);

    const doubts = [
      ...warnings,
      ...gallery.warnings,
      ...doubtsAbout(tables),
      ...doubtsAboutLines(tables, adventure),
      ...doubtsAboutEndings(tables, adventure),
    ];
    return {
      level: {
        key: levelKeyOf(adventure),
        name: adventure.title,
        content: { tables, pictures: gallery.pictures },
      },
      warnings: doubts,
      parts: [...parts, ...gallery.parts],
      author: adventure.settings.author,
      facts: () => reportOn(adventure),
    };
  }
}

/** Only what is quick to prove. The checker finds more. */
function doubtsAboutEndings(tables: Tables, adventure: Adventure): string[] {
  const isWinning = (scene: Scene): boolean => scene.isWinning;
  const isCutOff = adventure.scenes.some(isWinning) && !Prospects.of(adventure).endings.some(isWinning);
  return isCutOff
    ? [describeAt({ file: tables.Scene.source }, 'no good ending can be reached, so it cannot be won.')]
    : [];
}

function isUsualTable(file: SourceFile): boolean {
  return TABLE_NAMES.some((table) => hasUsualName(file, table));
}

function isWorkbook(file: SourceFile): boolean {
  return isInFolder(file) && WORKBOOK_NAME.test(file.name);
}

/** One that is neither a workbook nor a table is refused as what its name says. */
async function asWorkbook(chosen: SourceFile): Promise<SourceFile | undefined> {
  const { bytes, text } = await openingOf(chosen);
  if (packagingOf(bytes) !== undefined) return chosen;
  const isTable = parseTableFileName(chosen.name) !== undefined && headingsIn(text) !== undefined;
  return isWorkbook(chosen) && !isTable ? chosen : undefined;
}

/** The only one in a folder that has no tables under their usual names. Of one in several formats, the .xlsx. */
function workbookIn({ folderName, files }: LevelSource, warnings: string[]): SourceFile | undefined {
  const workbooks = files.filter(isWorkbook);
  const xlsx = workbooks.filter(({ name }) => /\.xlsx$/i.test(name));
  const [first, second] = files.some(isUsualTable) ? [] : xlsx.length > 0 ? xlsx : workbooks;
  if (first !== undefined && second !== undefined) {
    throw errorAt({ file: folderName }, `it holds both ${first.name} and ${second.name}. Open one of them.`);
  }

  const isExported = (file: SourceFile): boolean =>
    isInFolder(file) && parseTableFileName(file.name)?.table === 'Scene' && /\.csv$/i.test(file.name);
  const rivals = first === undefined ? workbooks : [...workbooks, ...files.filter(isExported)];
  const cause = `it was passed over, since the folder's adventure is read from ${first?.name ?? 'its CSV tables'}.`;
  for (const { name } of rivals) if (name !== first?.name) warnings.push(describeAt({ file: name }, cause));
  return first;
}
