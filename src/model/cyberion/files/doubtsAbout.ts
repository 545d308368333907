import { describeAt } from '../../core/levels/Place';
import { EXIT_COLUMNS } from '../story/Scene';
import type { Tables } from './AdventureContent';
import { rowsOf } from './Row';

/** What can be played, but is probably not what the author meant. */
export function doubtsAbout(tables: Tables): string[] {
  const scenes = rowsOf<'Scene'>(tables.Scene);
  const doubts: string[] = [];
  for (const row of scenes) {
    const locked = row.direction('Open');
    if (locked === null && row.whole('Have') !== 0) {
      doubts.push(describeAt(row.placeOf('Have'), 'Open names no direction, so nothing is locked.'));
    } else if (locked !== null && row.whole(EXIT_COLUMNS[locked]) === 0) {
      doubts.push(describeAt(row.placeOf('Open'), `there is no way ${locked} to lock.`));
    }
  }
  for (const row of rowsOf<'Creature'>(tables.Creature)) {
    if (row.whole('Place') === 0)
      doubts.push(describeAt(row.placeOf('Place'), 'with no Place, it is never met.'));
  }
  if (scenes.every((row) => row.text('Ending') === '')) {
    doubts.push(describeAt({ file: tables.Scene.source }, 'no scene has an Ending, so it cannot be won.'));
  }
  return doubts;
}
