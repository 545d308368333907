import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { NinjaWorld } from '../../../model/ninja/NinjaWorld';
import type { Duty } from '../../../model/ninja/stealth/Tracker';
import { CONES } from '../../../model/ninja/stealth/tuning';
import type { Camera } from '../Camera';
import { CELL_PX } from '../layout';

/** From the least danger to the most. Where several look at one cell, the worst shows. */
export const WATCHES = ['target', 'earshot', 'calm', 'wary', 'chase'] as const;
export type Watch = (typeof WATCHES)[number];

const WATCH_ON: Readonly<Record<Duty['name'], Watch>> = {
  patrol: 'calm',
  flee: 'calm',
  inspect: 'calm',
  suspect: 'wary',
  investigate: 'wary',
  search: 'wary',
  chase: 'chase',
};

const REACH_PX = (CONES.beam.cells + 1) * CELL_PX;

/** Every cell in view in which she would be seen or heard, and by what. It asks the model's own `Sight`. */
export function watchedCells(
  { village, currentLevel: { sight } }: ReadOnly<NinjaWorld>,
  camera: Camera,
): Map<number, Watch> {
  const { screens } = village;
  const isNear = ({ cell }: { readonly cell: number }): boolean => camera.shows(cell, REACH_PX);
  const views: Record<Watch, (readonly number[])[]> = {
    target: [],
    earshot: [],
    calm: [],
    wary: [],
    chase: [],
  };
  const mark = (cells: readonly number[], watch: Watch): void => void views[watch].push(cells);
  for (const target of village.waryTargets.filter(isNear)) mark(sight.cellsSeenBy(target, screens), 'target');
  for (const tracker of village.trackers.filter(isNear)) {
    const watch = WATCH_ON[tracker.duty.name];
    mark(sight.cellsSeenBy(tracker, screens), watch);
    if (tracker.earCells > 0)
      mark(sight.cellsHeardFrom(tracker.cell, tracker.earCells), watch === 'chase' ? watch : 'earshot');
  }

  const watched = new Map<number, Watch>();
  for (const watch of WATCHES.toReversed()) {
    for (const cells of views[watch])
      for (const cell of cells) if (!watched.has(cell) && camera.shows(cell)) watched.set(cell, watch);
  }
  return watched;
}
