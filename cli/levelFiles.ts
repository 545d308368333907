import path from 'node:path';
import { offerPath } from '../electron/files/offerPath';
import type { GameRules } from '../src/model/core/GameRules';
import type { LevelSource } from '../src/model/core/levels/LevelReader';
import { openLevel } from '../src/model/core/levels/openLevel';
import { sourceOf } from '../src/model/records/sourceOf';
import { onlyPath } from './options';

export async function sourceAt(file: string): Promise<LevelSource> {
  const opened = await offerPath(path.resolve(file));
  return sourceOf(opened.offer, (id) => opened.read(id));
}

export async function checkCommand(args: string[], games: readonly GameRules[]): Promise<object> {
  const file = onlyPath(args, 'check needs one file or folder.');
  const opened = await openLevel(await sourceAt(file), games);
  return { kind: opened.reader.kind, warnings: opened.warnings, ...opened.facts() };
}
