import type { LevelSource } from '../../core/levels/LevelReader';
import { OBJECTS_FORMAT } from '../routes/readObjects';
import { settingKeyOf } from '../routes/readSettings';
import { WEATHER_FORMAT } from '../routes/readWeather';
import type { Remark } from '../routes/Remark';
import { weatherNameIn } from '../routes/routeFiles';
import { readRoute, type RouteRead } from '../routes/routeReader';
import { draftOfLayout, type Entry, type RouteDraft } from './RouteDraft';

/** With the game's own reader, so that the editor opens exactly what can be played. */
export async function readDraft(source: LevelSource): Promise<RouteRead & { readonly draft: RouteDraft }> {
  const route = await readRoute(source);
  return { ...route, draft: draftOf(route) };
}

function draftOf({ objects: { table }, weather, layout, settings }: RouteRead): RouteDraft {
  // The settings and the weather's name are written afresh.
  const remarks = table.remarks.filter((remark) => {
    const key = settingKeyOf(remark);
    return (key === undefined || !(key in settings)) && weatherNameIn(remark.text) === undefined;
  });
  let taken = 0;
  const takeAbove = (row: number): string[] => {
    const first = taken;
    while ((remarks[taken]?.row ?? Infinity) < row) taken++;
    return remarks.slice(first, taken).map(commentOf);
  };

  const top = takeAbove(table.rows[0]?.row ?? 0);
  const entries: Entry[] = [];
  for (const row of table.rows) {
    const above = takeAbove(row.row);
    const notes = row.notesBeside(OBJECTS_FORMAT.fields.slice(0, row.kind === 'PASSENGER' ? undefined : 2));
    const note = notes.length === 0 ? undefined : commentOf({ text: notes.join(', ') });
    const placement =
      row.kind === 'TAXI' || row.kind === 'DRIVER' ? undefined : layout.placements[entries.length];
    if (placement !== undefined)
      entries.push({ placement, ...(above.length > 0 && { above }), ...(note && { note }) });
    else top.push(...above, ...(note === undefined ? [] : [`// ${row.kind}: ${notes.join(', ')}`]));
  }

  const aboutWeather = [
    ...(weather?.table.remarks ?? []).map(commentOf),
    ...(weather?.table.rows ?? []).flatMap((row) =>
      row.notesBeside(WEATHER_FORMAT.fields).map((note) => `// From frame ${row.whole('start')}: ${note}`),
    ),
  ];
  return {
    ...draftOfLayout(layout, settings),
    entries,
    comments: { top, bottom: takeAbove(Infinity), weather: aboutWeather },
    hasHeader: table.headerRow !== undefined,
  };
}

/** A title or a note is marked with slashes, since a `#` could turn it into a setting. */
function commentOf({ text }: Pick<Remark, 'text'>): string {
  const line = text.replaceAll('\n', ' ');
  return /^(#|\/\/)/.test(line) ? line : `// ${line}`;
}
