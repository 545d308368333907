import { clamp } from '../../../model/core/geometry';
import type { Survey } from '../../../model/taxi/editor/Survey';
import type { Placement } from '../../../model/taxi/routes/Route';
import { ROAD } from '../../../model/taxi/tuning';

/** A route with no more than this is shown whole. */
const FEW = 500;
const COLUMNS = 12;

/** Every move of the pointer paints the route again, but need not read through it again. */
const samples = new WeakMap<Survey, { readonly rows: number; readonly sample: readonly Placement[] }>();

/** What a small picture of the whole road can show: of a crowded route, the first thing in each cell of a grid. */
export function sampleOf(survey: Survey, rows: number): readonly Placement[] {
  const known = samples.get(survey);
  if (known?.rows === rows) return known.sample;

  const { entries } = survey.draft;
  const { nearY, farY } = survey.extent;
  const { left, right } = ROAD.standsX;
  const cellOf = (share: number, cells: number): number => clamp(Math.floor(share * cells), 0, cells - 1);
  const isTaken = new Uint8Array(rows * COLUMNS);
  const sample: Placement[] = [];
  for (const { placement } of entries) {
    const row = cellOf((placement.y - farY) / (nearY - farY), rows);
    const cell = row * COLUMNS + cellOf((placement.x - left) / (right - left), COLUMNS);
    if (isTaken[cell] === 0 || entries.length <= FEW) sample.push(placement);
    isTaken[cell] = 1;
  }
  samples.set(survey, { rows, sample });
  return sample;
}
