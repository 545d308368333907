import { quoted } from '../../core/levels/Place';
import type { Adventure } from '../story/Adventure';
import { flag } from '../story/claims';
import type { Line } from '../story/Line';
import { LineReader } from './LineReader';
import { Names, spellingOf } from './Names';
import type { Row } from './Row';

type Cast = Pick<Adventure, 'scenes' | 'items' | 'creatures' | 'scene' | 'item' | 'creature'>;

/** Reads every line, and then refuses a flag or a question that only one side of the table knows. */
export function readLines(rows: readonly Row<'Line'>[], cast: Cast): Line[] {
  if (rows.length === 0) return [];
  const names = new Names({ scene: cast.scenes, object: cast.items, creature: cast.creatures });
  const read = rows.map((row, id) => ({ row, line: new LineReader(row, names, cast).read(id) }));
  const lines = read.map(({ line }) => line);

  const changed = new Set(lines.flatMap(({ changes }) => changes.map(({ fact }) => fact)));
  const asked = new Set(lines.map(({ asks }) => asks));
  const answered = new Set(lines.map(({ answers }) => answers));
  for (const { row, line } of read) {
    const unknown = line.conditions.find(({ kind, fact }) => kind === 'flag' && !changed.has(fact));
    if (unknown !== undefined) refuseFlag(row, unknown.fact, names);
    if (line.asks !== '' && !answered.has(line.asks))
      row.refuse('Ask', `no reply has ${quoted(row.text('Ask'))} under With`);
    if (line.answers !== '' && !asked.has(line.answers))
      row.refuse('With', `no line has ${quoted(row.text('With'))} under Ask`);
    if (line.when === 'epilogue' && line.scene !== null && cast.scene(line.scene).ending === '')
      row.refuse('Who', `${cast.scene(line.scene).name} has no Ending, so it has no epilogue`);
  }
  return lines;
}

function refuseFlag(row: Row<'Line'>, fact: string, names: Names): never {
  const tests = row.list('If').map((test) => test.replace(/^not\s+/i, ''));
  const name = tests.find((test) => flag(spellingOf(test)).fact === fact) ?? '';
  const advice = names.knows(name)
    ? '. To ask about the thing of that name, put has, dead, alive or solved first'
    : '';
  return row.refuse('If', `no line has the flag ${quoted(name)} under Set${advice}`);
}
