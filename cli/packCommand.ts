import { statSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import type { GameRules } from '../src/model/core/GameRules';
import type { OpenedLevel } from '../src/model/core/levels/openLevel';
import { labelOf, packToBytes } from '../src/model/records/levelPack';
import { replayFromBytes } from '../src/model/records/replayFile';
import { complete } from '../src/model/replay/rebuild';
import { openLevelOrPack } from '../src/model/workshop/openLevelOrPack';
import { checkProof } from '../src/model/workshop/proof';
import { sourceAt, writeOut } from './levelFiles';

const OPTIONS = { name: { type: 'string' }, author: { type: 'string' }, proof: { type: 'string' } } as const;

export async function packCommand(args: string[], games: readonly GameRules[]): Promise<object> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [file, out, ...extra] = positionals;
  if (file === undefined || out === undefined || extra.length > 0)
    throw new Error('pack needs a level, and then the name of the file to write.');

  const opened = await openLevelOrPack(await sourceAt(file), games);
  const found = await opened.toPack();
  const folder = found.chosen === null ? file : path.dirname(file);
  if (opened.pack === null && found.files.some(({ name }) => isSameFile(path.join(folder, name), out)))
    throw new Error(`${out} is one of the level's own files. Give the pack another name.`);

  const pack = {
    ...found,
    name: labelOf(values.name ?? found.name),
    author: labelOf(values.author ?? found.author),
    proof: values.proof === undefined ? found.proof : await readProof(values.proof, opened),
  };
  const bytes = packToBytes(pack);
  await writeOut(out, bytes);
  return {
    kind: opened.kind ?? opened.reader.kind,
    warnings: opened.warnings,
    name: pack.name,
    author: pack.author,
    files: pack.files.map(({ name }) => name),
    bytes: bytes.length,
  };
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((file) => statSync(file, { throwIfNoEntry: false, bigint: true }));
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

async function readProof(file: string, level: OpenedLevel): Promise<Uint8Array> {
  const { chosen } = await sourceAt(file);
  if (chosen === null) throw new Error(`${path.basename(file)} is a folder, not a replay.`);
  const proof = await chosen.read();
  // So that a damaged replay is refused as that, and not as a loss.
  replayFromBytes(proof, chosen.name);
  if (!complete(checkProof(level, proof)))
    throw new Error(
      `${chosen.name} is no proof: played on this level, by one and with no invincibility, it does not win.`,
    );
  return proof;
}
