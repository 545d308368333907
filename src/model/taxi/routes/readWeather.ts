import { errorAt } from '../../core/levels/Place';
import { readRows, type RowFormat, type TextFile } from './readRows';
import type { Layout } from './RoutePlan';

const FORMAT: RowFormat<'SUNNY' | 'RAINING', 'start' | 'end'> = {
  kinds: { SUNNY: 'end', RAINING: 'end' },
  fields: ['start', 'end'],
  synonyms: { sun: 'SUNNY', rain: 'RAINING', rainy: 'RAINING' },
};

/** Reads gameWeather.csv into the stretches of rain. Frames that no row covers are sunny. */
export function readWeather(file: TextFile, warnings: string[]): Layout['showers'] {
  const spells = readRows(file, FORMAT, warnings).map((row) => {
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

  const showers: Layout['showers'] = [];
  const lastEnd = { SUNNY: 0, RAINING: 0 };
  for (const { row, start, end } of spells
    .filter((spell) => spell.end > spell.start)
    .sort((a, b) => a.start - b.start)) {
    if (start < lastEnd[row.kind === 'SUNNY' ? 'RAINING' : 'SUNNY']) {
      warnings.push(row.warning('start', `frame ${start} is both sunny and raining. It will rain.`));
    }
    lastEnd[row.kind] = Math.max(lastEnd[row.kind], end);
    if (row.kind === 'SUNNY') continue;

    const last = showers.at(-1);
    if (last !== undefined && start <= last[1]) last[1] = lastEnd.RAINING;
    else showers.push([start, end]);
  }
  return showers;
}
