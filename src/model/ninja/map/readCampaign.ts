import { fingerprint } from '../../core/fingerprint';
import { describeLink, isInFolder, TEXT_NAME } from '../../core/levels/fileNames';
import type { FileOpening, LevelSource, ReadLevel, SourceFile } from '../../core/levels/LevelReader';
import { openingOf } from '../../core/levels/openingOf';
import { describeAt, errorAt } from '../../core/levels/Place';
import { sumOf } from '../../core/sumOf';
import { CAMPAIGN_KIND, MOST_CAMPAIGN_LEVELS } from '../../workshop/campaigns';
import { courseData, mapsIn } from '../Course';
import { LIMITS } from '../tuning';

/** So that `2 Yard` comes before `10 Moat`, in every language of the system. */
const NAME_ORDER = new Intl.Collator('en', { numeric: true });

/** A folder's maps as one run, in the order of their names. One map alone is just that map. */
export async function readCampaign(
  source: LevelSource,
  isMap: (opening: FileOpening) => boolean,
  readMap: (source: LevelSource) => Promise<ReadLevel>,
): Promise<ReadLevel> {
  const { folderName, links = [] } = source;
  const warnings = links.filter((name) => isInFolder({ name }) && TEXT_NAME.test(name)).map(describeLink);
  const files = await mapFilesIn(source, isMap, warnings);
  const maps: ReadLevel[] = [];
  for (const chosen of files) maps.push(await readMap({ ...source, chosen }));

  const [first, second] = maps;
  if (first === undefined) throw errorAt({ file: folderName }, 'it holds no map.');
  const found = {
    parts: files.map(({ name }) => name),
    warnings: [...warnings, ...maps.flatMap((map) => map.warnings)],
  };
  if (second === undefined) return { ...first, ...found };

  const levels = maps.map(({ level }) => level);
  return {
    ...found,
    kind: CAMPAIGN_KIND,
    author: first.author,
    level: {
      key: fingerprint(levels.map(({ key }) => key).join()),
      name: folderName,
      content: courseData(levels.flatMap(mapsIn), 1, folderName),
    },
    facts: () => ({ maps: maps.map((map) => ({ name: map.level.name, ...map.facts() })) }),
  };
}

async function mapFilesIn(
  { folderName, files }: LevelSource,
  isMap: (opening: FileOpening) => boolean,
  warnings: string[],
): Promise<SourceFile[]> {
  const texts = files.filter((file) => isInFolder(file) && TEXT_NAME.test(file.name));
  const maps: SourceFile[] = [];
  for (const file of texts.toSorted((a, b) => NAME_ORDER.compare(a.name, b.name))) {
    if (isMap(await openingOf(file))) maps.push(file);
    else warnings.push(describeAt({ file: file.name }, 'it is not a map, so it was passed over.'));

    if (maps.length > MOST_CAMPAIGN_LEVELS || sumOf(maps, ({ bytes }) => bytes) > LIMITS.fileBytes) {
      const limit = `${MOST_CAMPAIGN_LEVELS} maps, and ${LIMITS.fileBytes / 1024 / 1024} MB in all`;
      throw errorAt({ file: folderName }, `it is too large for a campaign. The limit is ${limit}.`);
    }
  }
  return maps;
}
