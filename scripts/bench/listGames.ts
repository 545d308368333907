import { execFileSync } from 'node:child_process';
import { build } from '../lib/bundles.mjs';

export interface ListedGame {
  readonly id: string;
  readonly title: string;
}

/** Asked of the built tool, since Node cannot import the games' pictures. */
export function listGames(): ListedGame[] {
  build(['cli']);
  return JSON.parse(execFileSync(process.execPath, ['dist/cli/main.js', 'games'], { encoding: 'utf8' }))
    .games;
}
