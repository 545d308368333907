// Runs each file of cases/ whose name holds one of the words given, or all of them. A missed target exits 1.
import { existsSync, readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { command, Failure } from '../lib/command.mjs';
import { inElectron } from './inElectron';
import { isMet, tableOf, type Row } from './Row';

interface Case {
  measure(): Row[] | Promise<Row[]>;
}

const CASES = path.join(import.meta.dirname, 'cases');

function chooseCases(words: readonly string[]): string[] {
  const names = [
    ...new Set(readdirSync(CASES).flatMap((file) => /^([^.]+)(?:\.page)?\.ts$/.exec(file)?.[1] ?? [])),
  ];
  const matching = (word: string): string[] =>
    names.filter((name) => name.toLowerCase().includes(word.toLowerCase()));
  const unknown = words.find((word) => matching(word).length === 0);
  if (unknown !== undefined) {
    throw new Failure(`"${unknown}" is neither --json nor part of a case's name: ${names.join(', ')}.`);
  }
  return words.length === 0 ? names : [...new Set(words.flatMap(matching))];
}

/** `NAME.ts` runs on Node. `NAME.page.ts` runs in a window, by itself unless there is a `NAME.ts` to call it. */
async function measure(name: string): Promise<Row[]> {
  const file = path.join(CASES, `${name}.ts`);
  if (!existsSync(file)) return inElectron(pathToFileURL(path.join(CASES, `${name}.page.ts`)));
  const benchCase: Case = await import(pathToFileURL(file).href);
  return benchCase.measure();
}

await command(async () => {
  const args = process.argv.slice(2);
  const machine = { cpu: os.cpus()[0]?.model, cores: os.availableParallelism(), load: os.loadavg()[0] };
  const rows = [];
  for (const name of chooseCases(args.filter((arg) => arg !== '--json'))) {
    console.error(`Measuring ${name}...`);
    for (const row of await measure(name)) rows.push({ case: name, ...row, met: isMet(row) });
  }

  const footnote = `${machine.cpu}, ${machine.cores} cores, load ${machine.load?.toFixed(1)} at the start`;
  console.log(
    args.includes('--json') ? JSON.stringify({ machine, rows }, null, 2) : `${tableOf(rows)}\n\n${footnote}`,
  );
  return rows.some(({ met }) => met === false) ? 1 : 0;
});
