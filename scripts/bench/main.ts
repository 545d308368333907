// Runs each file of cases/ whose name holds one of the words given, or all of them. A missed target exits 1.
import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { command, Failure } from '../lib/command.mjs';
import { isMet, tableOf, type Row } from './Row';

interface Case {
  measure(): Row[] | Promise<Row[]>;
}

const CASES = path.join(import.meta.dirname, 'cases');

function chooseCases(words: readonly string[]): string[] {
  // A second dot marks a file that is no case of its own, such as `horde.page.ts`.
  const names = readdirSync(CASES).flatMap((file) => /^([^.]+)\.ts$/.exec(file)?.[1] ?? []);
  const matching = (word: string): string[] =>
    names.filter((name) => name.toLowerCase().includes(word.toLowerCase()));
  const unknown = words.find((word) => matching(word).length === 0);
  if (unknown !== undefined) {
    throw new Failure(`"${unknown}" is neither --json nor part of a case's name: ${names.join(', ')}.`);
  }
  return words.length === 0 ? names : [...new Set(words.flatMap(matching))];
}

await command(async () => {
  const args = process.argv.slice(2);
  const machine = { cpu: os.cpus()[0]?.model, cores: os.availableParallelism(), load: os.loadavg()[0] };
  const rows = [];
  for (const name of chooseCases(args.filter((arg) => arg !== '--json'))) {
    console.error(`Measuring ${name}...`);
    const benchCase: Case = await import(pathToFileURL(path.join(CASES, `${name}.ts`)).href);
    for (const row of await benchCase.measure()) rows.push({ case: name, ...row, met: isMet(row) });
  }

  const footnote = `${machine.cpu}, ${machine.cores} cores, load ${machine.load?.toFixed(1)} at the start`;
  console.log(
    args.includes('--json') ? JSON.stringify({ machine, rows }, null, 2) : `${tableOf(rows)}\n\n${footnote}`,
  );
  return rows.some(({ met }) => met === false) ? 1 : 0;
});
