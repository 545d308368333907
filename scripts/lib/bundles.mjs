import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Failure, ON_STDERR, ROOT, run } from './command.mjs';

/** In the order of building: the main process is given the tool's list of games. */
export const BUNDLES = {
  cli: { config: 'vite.node.config.ts', mode: 'cli', output: 'dist/cli/main.js' },
  main: { config: 'vite.node.config.ts', mode: 'main', output: 'dist/electron/main.cjs' },
  preload: { config: 'vite.node.config.ts', mode: 'preload', output: 'dist/electron/preload.cjs' },
  page: { config: 'vite.config.ts', mode: 'production', output: 'dist/page/index.html' },
  balance: { config: 'vite.node.config.ts', mode: 'balance', output: 'dist/.balance/main.js' },
};

/** @typedef {keyof typeof BUNDLES} Bundle */

/**
 * Those that the app ships.
 * @type {Bundle[]}
 */
export const ALL_BUNDLES = ['cli', 'main', 'preload', 'page'];

const SOURCES = [
  'src',
  'electron',
  'cli',
  'assets',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'vite.config.ts',
  'vite.node.config.ts',
];

/**
 * Changes whenever a file at or under one of the paths is added, removed or edited.
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprintOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths) {
    const stats = statSync(file, { throwIfNoEntry: false });
    const state = stats?.isDirectory()
      ? fingerprintOf(readdirSync(file).map((name) => path.join(file, name)))
      : `${stats?.size} ${stats?.mtimeMs}`;
    hash.update(`${file} ${state}\n`);
  }
  return hash.digest('hex');
}

/**
 * Builds those of the bundles whose sources have changed, or all of them when forced.
 * @param {Bundle[]} bundles
 */
export function build(bundles, { force = false } = {}) {
  const sources = fingerprintOf(SOURCES.map((source) => path.join(ROOT, source)));
  for (const bundle of bundles) {
    const { config, mode, output } = BUNDLES[bundle];
    const stamp = path.join(ROOT, 'dist', `.${bundle}.stamp`);
    const isBuilt = existsSync(path.join(ROOT, output)) && existsSync(stamp);
    if (!force && isBuilt && readFileSync(stamp, 'utf8') === sources) continue;

    rmSync(stamp, { force: true });
    const vite = ['node_modules/vite/bin/vite.js', 'build', '-c', config, '-m', mode, '-l', 'warn'];
    if (run(process.execPath, vite, ON_STDERR) !== 0) throw new Failure(`${output} could not be built.`);
    writeFileSync(stamp, sources);
  }
}
