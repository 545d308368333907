import path from 'node:path';
import { causeOf } from '../electron/files/fileErrors';
import { offerPath } from '../electron/files/offerPath';
import { writeDurably } from '../electron/files/writeDurably';
import type { GameRules } from '../src/model/core/GameRules';
import type { LevelSource } from '../src/model/core/levels/LevelReader';
import { sourceOf } from '../src/model/records/sourceOf';
import { complete } from '../src/model/replay/rebuild';
import { openLevelOrPack } from '../src/model/workshop/openLevelOrPack';
import { checkProof } from '../src/model/workshop/proof';
import { onlyPath } from './options';

export async function sourceAt(file: string): Promise<LevelSource> {
  const opened = await offerPath(path.resolve(file));
  return sourceOf(opened.offer, (id) => opened.read(id));
}

export async function writeOut(file: string, bytes: Uint8Array): Promise<void> {
  await writeDurably(file, bytes).catch((error: unknown) => {
    throw new Error(`${file} could not be written: ${causeOf(error)}.`);
  });
}

export async function checkCommand(args: string[], games: readonly GameRules[]): Promise<object> {
  const file = onlyPath(args, 'check needs one file or folder.');
  const opened = await openLevelOrPack(await sourceAt(file), games);
  const proof = opened.pack?.proof ?? null;
  return {
    kind: opened.kind ?? opened.reader.kind,
    warnings: opened.warnings,
    ...opened.facts(),
    ...(proof !== null && { proven: complete(checkProof(opened, proof)) }),
  };
}
