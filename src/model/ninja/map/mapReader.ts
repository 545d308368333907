import type { LevelData } from '../../core/GameRules';
import { fingerprint } from '../../core/fingerprint';
import type { JsonObject } from '../../core/Json';
import { isGridOfNumbers } from '../../core/levels/isGridOfNumbers';
import type { FileOpening, LevelReader, LevelSource, ReadLevel } from '../../core/levels/LevelReader';
import { describeAt } from '../../core/levels/Place';
import { readText } from '../../core/levels/readText';
import { courseData } from '../Course';
import { MONSTER_CODES, NIGHT_CODE, TARGET_CODES } from '../stealth/tuning';
import { CODE, LIMITS } from '../tuning';
import { checkMap } from './checkMap';
import type { Finding } from './Finding';
import { formatMap } from './formatMap';
import { cellsWith, type MapDraft } from './MapDraft';
import { parseMap, type ParsedMap } from './parseMap';
import { Pathfinder } from './Pathfinder';
import { readCampaign } from './readCampaign';
import { authorIn, LATER_SETTINGS, readSettings } from './settings';
import { TileMap } from './TileMap';
import { withFairPar } from './withFairPar';

export const mapReader: LevelReader = {
  kind: 'map',
  description: 'a map (.txt)',
  mode: 'campaign',

  claims({ chosen }) {
    if (/\.txt$/i.test(chosen?.name ?? '')) return 'surely';
    return /\.[ct]sv$/i.test(chosen?.name ?? '') ? 'maybe' : 'no';
  },

  recognises: isMap,

  read: (source) => (source.chosen === null ? readCampaign(source, isMap, readMap) : readMap(source)),
};

async function readMap(source: LevelSource): Promise<ReadLevel> {
  return accept(await readDraft(source));
}

function isMap({ text }: FileOpening): boolean {
  return isGridOfNumbers(text) && isMostlyCodes(text);
}

/** No code has more than two digits, so a table of larger numbers is something else. */
function isMostlyCodes(text: string): boolean {
  const numbers = text.match(/\d+/g) ?? [];
  return numbers.filter((digits) => Number(digits) > 99).length * 4 < numbers.length;
}

interface MapFile {
  readonly fileName: string;
  readonly draft: ParsedMap;
  /** About its text. Those about the map are for `checkMap`. */
  readonly warnings: readonly string[];
}

/** The chosen file as a map, which need not be playable yet: the editor opens those too. */
export async function readDraft({ chosen }: LevelSource): Promise<MapFile> {
  if (chosen === null) throw new Error('A map is one text file, not a folder.');
  if (chosen.bytes > LIMITS.fileBytes) {
    throw new Error(
      `${chosen.name} is too large for a map. The limit is ${LIMITS.fileBytes / 1024 / 1024} MB.`,
    );
  }
  const warnings: string[] = [];
  const text = await readText(chosen, 'Save it as UTF-8.', warnings);
  return { fileName: chosen.name, draft: parseMap(text, chosen.name), warnings };
}

/** A player's own map. Its key is what bears on play, so that two spellings of one map share a top ten. */
export function customLevel(draft: MapDraft, fileName: string): LevelData {
  const { name, hints: _hints, season: _season, ...rules } = readSettings(draft.comments).settings;
  // A later setting that is left alone, or does nothing by day, stays out of it, so that an older map keeps its top ten.
  const idle = rules.sight === 'lines' ? [] : ['logs', 'rivalTicks'];
  const unchanged: Readonly<Record<string, unknown>> = LATER_SETTINGS;
  const bearing = Object.entries(rules).filter(
    ([setting, value]) => unchanged[setting] !== value && !idle.includes(setting),
  );
  const key = fingerprint(JSON.stringify([draft.width, draft.codes.join(), Object.fromEntries(bearing)]));
  const title = name ?? fileName.replace(/\.\w+$/, '');
  return {
    key,
    name: title,
    content: courseData([{ id: null, text: formatMap(withFairPar(draft)) }], 1, title),
  };
}

function accept({ fileName: file, draft, warnings }: MapFile): ReadLevel {
  const describe = ({ cause, advice, cell, line }: Finding): string => {
    const place =
      cell === undefined
        ? { line }
        : { line: draft.lines[Math.floor(cell / draft.width)], column: (cell % draft.width) + 1 };
    return describeAt({ file, ...place }, advice === undefined ? cause : `${cause} ${advice}`);
  };

  const findings = checkMap(draft);
  if (findings[0]?.severity === 'error') throw new Error(describe(findings[0]));
  return {
    level: customLevel(draft, file),
    warnings: [...warnings, ...findings.map(describe)],
    parts: [file],
    author: authorIn(draft.comments),
    facts: () => factsOf(draft),
  };
}

function factsOf(draft: MapDraft): JsonObject {
  const paths = new Pathfinder(new TileMap(draft));
  const player = draft.codes.indexOf(CODE.player);
  const targets = cellsWith(draft, ...TARGET_CODES, NIGHT_CODE.duellist);
  return {
    width: draft.width,
    height: draft.height,
    monsters: cellsWith(draft, ...MONSTER_CODES).length,
    targets: targets.length,
    stepsToTargets: targets.map((target) => paths.stepsBetween(target, player)),
  };
}
