import { describeAt } from '../../core/levels/Place';
import { Prospects } from '../planning/Prospects';
import type { Adventure } from '../story/Adventure';
import { not, type Claim } from '../story/claims';
import type { Line, When } from '../story/Line';
import type { Tables } from './AdventureContent';
import { rowsOf } from './Row';

/** Of these, only the first line whose conditions hold is said. */
const FIRST_ONLY: readonly When[] = ['talk', 'use', 'look', 'lock'];

/** How many of the lines for one cue are searched for one that is always said instead. */
const MOST_RIVALS = 50;

/** Warns of each line that can never be said, with the reason. */
export function doubtsAboutLines(tables: Tables, adventure: Adventure): string[] {
  const rows = rowsOf<'Line'>(tables.Line);
  if (rows.length === 0) return [];
  const { script } = adventure;
  const prospects = Prospects.of(adventure);
  const tests = script.lines.map(({ conditions }) => new Set(conditions.map(testOf)));
  const passes = (line: Line, claim: Claim): boolean => tests[line.id]?.has(testOf(claim)) === true;

  const rivalOf = (line: Line, cue: string): Line | undefined =>
    script
      .linesFor(cue)
      .slice(0, MOST_RIVALS)
      .find(({ id, conditions }) => id < line.id && conditions.every((claim) => passes(line, claim)));

  function reasonFor(line: Line): string | null {
    if (line.conditions.some((claim) => passes(line, not(claim))))
      return 'its conditions contradict each other';
    const [cue = '', ...others] = line.cues;
    const rival = FIRST_ONLY.includes(line.when) ? rivalOf(line, cue) : undefined;
    if (rival !== undefined && others.every((other) => rivalOf(line, other) !== undefined))
      return `row ${rows[rival.id]?.number} comes first, and is said whenever this could be. Move this one above it`;
    return prospects.obstacleTo(line);
  }

  return rows.flatMap((row, id) => {
    const reason = reasonFor(script.line(id));
    const cause = `this line can never be said: ${reason}.`;
    return reason === null ? [] : [describeAt({ file: row.placeOf('When').file, row: row.number }, cause)];
  });
}

function testOf({ fact, isSo }: Claim): string {
  return isSo ? fact : `not ${fact}`;
}
