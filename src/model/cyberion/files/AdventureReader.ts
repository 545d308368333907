import { fingerprint } from '../../core/fingerprint';
import type { LevelReader, LevelSource, ReadLevel, SourceFile } from '../../core/levels/LevelReader';
import { walkthroughOf } from '../planning/walkthrough';
import { adventureOf } from './adventureOf';
import { TABLE_NAMES } from './columns';
import { doubtsAbout } from './doubtsAbout';
import { Gallery } from './Gallery';
import { holdsTable, readCsvTables, readWorkbookTables, WORKBOOK_NAME } from './readTables';

/** Reads a workbook, or a folder of three CSV files, with the pictures beside it. */
export class AdventureReader implements LevelReader {
  readonly kind = 'adventure';
  readonly description = 'an adventure (.xlsx, or a folder with scene.csv)';
  readonly mode = 'story';

  constructor(private readonly builtInPictures: readonly string[]) {}

  claims(source: LevelSource): 'surely' | 'maybe' | 'no' {
    const { chosen, files } = source;
    if (chosen !== null) return WORKBOOK_NAME.test(chosen.name) || isTable(chosen) ? 'surely' : 'no';
    if (files.some((file) => holdsTable(file, 'Scene'))) return 'surely';
    return workbookOf(source) !== undefined || files.some((file) => holdsTable(file, 'Creature'))
      ? 'maybe'
      : 'no';
  }

  async read(source: LevelSource): Promise<ReadLevel> {
    const workbook = workbookOf(source);
    const tables = await (workbook ? readWorkbookTables(workbook) : readCsvTables(source));
    const gallery = new Gallery(source.files, this.builtInPictures);
    await gallery.gather(tables);

    const name = workbook?.name.replace(WORKBOOK_NAME, '') ?? source.folderName;
    const content = { tables, pictures: gallery.pictures };
    const { scenes, items, creatures } = adventureOf({ key: null, name, content });
    // The same story shares a top ten, however its tables were saved.
    const level = { key: fingerprint(JSON.stringify([scenes, items, creatures])), name, content };
    return {
      level,
      warnings: [...gallery.warnings, ...doubtsAbout(tables)],
      facts() {
        const walkthrough = walkthroughOf(adventureOf(level));
        return {
          scenes: scenes.length,
          objects: items.length,
          creatures: creatures.length,
          completable: walkthrough !== null,
          walkthrough: walkthrough ?? [],
        };
      },
    };
  }
}

function isTable(file: SourceFile): boolean {
  return TABLE_NAMES.some((table) => holdsTable(file, table));
}

/** The one that was chosen, or the only one in a folder that has no tables as CSV. */
function workbookOf({ chosen, files }: LevelSource): SourceFile | undefined {
  if (chosen !== null) return WORKBOOK_NAME.test(chosen.name) ? chosen : undefined;
  // Excel keeps a lock file, `~$story.xlsx`, beside a workbook that is open.
  const workbooks = files.filter(({ name }) => /^[^/~][^/]*\.xlsx$/i.test(name));
  return workbooks.length === 1 && !files.some(isTable) ? workbooks[0] : undefined;
}
