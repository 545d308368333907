// `check` on the hardest adventures that we know, with their tables at the row limit.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Papa from 'papaparse';
import type { Row } from '../Row';
import { timeOf } from '../timing';
import { largeStories, type Cells } from './adventures.stories';

const COMMANDS = path.resolve(import.meta.dirname, '../../run.mjs');
const BUILT_CLI = path.resolve(import.meta.dirname, '../../../dist/cli/main.js');
const SIDE = 100;

export function measure(): Row[] {
  // This builds the tool, so that the timings leave that out.
  execFileSync(process.execPath, [COMMANDS, 'cli', 'games']);
  return Object.entries(largeStories(SIDE)).map(([name, { scenes, objects, creatures = [], lines }]) => {
    const folder = mkdtempSync(path.join(os.tmpdir(), 'pentacade-bench-'));
    const write = (file: string, rows: readonly Cells[], keys: readonly string[]): void => {
      const columns = [...new Set([...keys, ...rows.flatMap((row) => Object.keys(row))])];
      writeFileSync(
        path.join(folder, file),
        Papa.unparse([columns, ...rows.map((row) => columns.map((column) => row[column] ?? ''))]),
      );
    };
    for (const [kind, rows] of Object.entries({ Scene: scenes, Object: objects, Creature: creatures })) {
      const named = rows.map((row, at) => ({ Id: at + 1, Name: `${kind} ${at + 1}`, ...row }));
      write(`${kind.toLowerCase()}.csv`, named, ['Id', 'Name']);
    }
    if (lines !== undefined) write('line.csv', lines, ['When', 'Text']);

    let output = '';
    const milliseconds = timeOf(() => {
      output = execFileSync(process.execPath, [BUILT_CLI, 'check', folder], {
        encoding: 'utf8',
        maxBuffer: 2 ** 30,
      });
    });
    rmSync(folder, { recursive: true });
    const { completable }: { completable: boolean | null } = JSON.parse(output);
    const reference = completable === null ? 'could not decide' : `completable: ${completable}`;
    return {
      what: `check, ${name}`,
      measured: milliseconds / 1000,
      unit: 's',
      reference,
      target: { atMost: 10 },
    };
  });
}
