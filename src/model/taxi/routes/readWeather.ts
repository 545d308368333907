import { errorAt } from '../../core/levels/Place';
import { readRows, type RouteTable, type RowFormat, type TextFile } from './readRows';
import type { Layout } from './RoutePlan';

type Kind = 'SUNNY' | 'RAINING';
type Field = 'start' | 'end';

export interface WeatherRead {
  readonly showers: Layout['showers'];
  readonly table: RouteTable<Kind, Field>;
}

export const WEATHER_FORMAT: RowFormat<Kind, Field> = {
  kinds: { SUNNY: 'end', RAINING: 'end' },
  fields: ['start', 'end'],
  synonyms: { sun: 'SUNNY', rain: 'RAINING', rainy: 'RAINING' },
};

/** Reads gameWeather.csv into the stretches of rain. Frames that no row covers are sunny. */
export function readWeather(file: TextFile, warnings: string[]): WeatherRead {
  const table = readRows(file, WEATHER_FORMAT, warnings);
  const spells = table.rows.map((row) => {
    const start = row.whole('start');
    const end = row.whole('end');
    if (start < 0) throw row.refusal('start', `frames count from 0, so it cannot be ${start}.`);
    if (end < start) throw row.refusal('end', `it ends at ${end}, before it starts at ${start}.`);
    return { row, start, end };
  });
  if (spells.length === 0 && /\d/.test(file.text)) {
    throw errorAt({ file: file.name }, 'no row of it is weather, such as RAINING,500,800.');
  }

  if (spells.length === 0) warnings.push(`${file.name}: it has no rows, so it never rains.`);

  const inOrder = spells.filter(({ start, end }) => end > start).sort((a, b) => a.start - b.start);
  const lastEnd = { SUNNY: 0, RAINING: 0 };
  for (const { row, start, end } of inOrder) {
    if (start < lastEnd[row.kind === 'SUNNY' ? 'RAINING' : 'SUNNY']) {
      warnings.push(row.warning('start', `frame ${start} is both sunny and raining. It will rain.`));
    }
    lastEnd[row.kind] = Math.max(lastEnd[row.kind], end);
  }
  return { showers: joinShowers(inOrder.filter(({ row }) => row.kind === 'RAINING')), table };
}

/** Makes one of those that touch or overlap. They must be in order of their starts. */
export function joinShowers(spells: readonly { start: number; end: number }[]): Layout['showers'] {
  const showers: Layout['showers'] = [];
  for (const { start, end } of spells) {
    const last = showers.at(-1);
    if (last !== undefined && start <= last[1]) last[1] = Math.max(last[1], end);
    else showers.push([start, end]);
  }
  return showers;
}
