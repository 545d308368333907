// From what was done in an event to points. Each medal is worth the same in every event, with straight lines between.
import { clamp } from '../core/geometry';
import type { Medals } from '../core/PentathlonEvent';
import { POINTS } from './tuning';

type Knot = readonly [mark: number, points: number];

export function pointsForTally(count: number, { bronze, silver, gold }: Medals): number {
  return along(count, [0, 0], [bronze, POINTS.bronze], [silver, POINTS.silver], [gold, POINTS.gold]);
}

/** All the times are in ticks. Less is better, so they go on the line as time to spare. */
export function pointsForRace(time: number, limit: number, { bronze, silver, gold }: Medals): number {
  return along(
    limit - time,
    [0, POINTS.finish],
    [limit - bronze, POINTS.bronze],
    [limit - silver, POINTS.silver],
    [limit - gold, POINTS.gold],
  );
}

/** For a race that was not finished. */
export function pointsForProgress(share: number): number {
  return Math.min(POINTS.finish - 1, Math.floor(share * POINTS.finish));
}

/** Past gold, the last stretch goes on to the cap. */
function along(mark: number, start: Knot, bronze: Knot, silver: Knot, gold: Knot): number {
  const [[fromMark, fromPoints], [toMark, toPoints]] =
    mark < bronze[0] ? [start, bronze] : mark < silver[0] ? [bronze, silver] : [silver, gold];
  const points = fromPoints + ((mark - fromMark) * (toPoints - fromPoints)) / (toMark - fromMark);
  return clamp(Math.floor(points), 0, POINTS.most);
}
