import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { electronBinary, ROOT } from './App';

/** Runs the built headless tool, on Node or on Electron's own engine. */
export function runCli(args: string[], engine: 'node' | 'electron' = 'node') {
  const program = engine === 'node' ? process.execPath : electronBinary();
  const { status, stdout, stderr } = spawnSync(program, [path.join(ROOT, 'dist/cli/main.js'), ...args], {
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  return { status, stderr, report: stdout === '' ? undefined : JSON.parse(stdout) };
}

export function listGames(): { id: string; title: string; modes: string[] }[] {
  return runCli(['games']).report.games;
}
