import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { electronBinary, ROOT } from './App';

type Engine = 'node' | 'electron';

function runScript(script: string, args: string[], engine: Engine) {
  const program = engine === 'node' ? process.execPath : electronBinary();
  const { status, stdout, stderr } = spawnSync(program, [script, ...args], {
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  return { status, stderr, report: stdout === '' ? undefined : JSON.parse(stdout) };
}

/** Runs the built headless tool, on Node or on Electron's own engine. */
export function runCli(args: string[], engine: Engine = 'node') {
  return runScript(path.join(ROOT, 'dist/cli/main.js'), args, engine);
}

/** Bundles cliBatch.ts into a folder, just as the tool is bundled. What it returns gives a report for each command. */
export async function buildCliBatch(outDir: string) {
  const vite = await import('vite');
  await vite.build({
    root: ROOT,
    configFile: path.join(ROOT, 'vite.node.config.ts'),
    mode: 'cli',
    logLevel: 'error',
    build: {
      ssr: path.join(import.meta.dirname, 'cliBatch.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'batch.mjs' } },
    },
  });
  return (commands: string[][], engine: Engine = 'node'): any[] => {
    const { status, stderr, report } = runScript(
      path.join(outDir, 'batch.mjs'),
      [JSON.stringify(commands)],
      engine,
    );
    if (status !== 0) throw new Error(stderr);
    return report;
  };
}

let games: { id: string; title: string; modes: string[] }[] | undefined;

export function listGames() {
  games ??= runCli(['games']).report.games;
  return games!;
}
