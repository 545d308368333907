// The short commands of package.json: node scripts/run.mjs NAME [ARGS…]
import path from 'node:path';
import { ALL_BUNDLES, build, BUNDLES } from './lib/bundles.mjs';
import { command, Failure, ROOT, run, USER_FOLDER } from './lib/command.mjs';
import { findElectron, versionOf } from './lib/electronBinary.mjs';
import { electronEnvironment, launch, requireDisplay } from './lib/launch.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';
import { buildForRelease } from './package/release.mjs';

/** @type {Record<string, (args: string[]) => number | void | Promise<number | void>>} each gives its exit code */
const COMMANDS = {
  async start(args) {
    prepareToPlay(args);
    build(ALL_BUNDLES);
    return launch(await findElectron(), args);
  },

  async dev(args) {
    prepareToPlay(args);
    build(['cli', 'main', 'preload']);
    const binary = await findElectron();

    // Imported late, as it may only just have been installed.
    const { createServer } = await import('vite');
    const server = await createServer({ configFile: 'vite.config.ts', clearScreen: false });
    try {
      await server.listen();
      return await launch(binary, args, { PENTACADE_DEV_URL: server.resolvedUrls?.local[0] });
    } finally {
      await server.close();
    }
  },

  build() {
    ensurePackages();
    build(ALL_BUNDLES, { force: true });
  },

  cli(args) {
    ensurePackages();
    build(['cli']);
    return run(process.execPath, [path.join(ROOT, BUNDLES.cli.output), ...args], { cwd: USER_FOLDER });
  },

  balance(args) {
    ensurePackages();
    // The sheets are not among the sources that a stamp covers.
    build(['balance'], { force: true });
    return run(process.execPath, [BUNDLES.balance.output, ...args]);
  },

  async e2e(args) {
    ensurePackages();
    ensureSystemPackages('test');
    build(ALL_BUNDLES);
    const binary = await findElectron();
    console.error(`Testing in Electron ${versionOf(binary)}.`);
    const onX11 = process.platform === 'linux' ? { WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' } : {};
    const env = { ...electronEnvironment(), ...onX11, PENTACADE_ELECTRON: binary };
    return run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', ...args], { env });
  },

  // The two parts of the e2e tests' set-up, which `npm test` runs beside its other work.
  setUpSystem: () => ensureSystemPackages('test'),
  async setUpApp() {
    await findElectron();
    build(ALL_BUNDLES);
  },

  /** npm runs this before it packs the project, which it also does to install from a git URL. */
  async prepare() {
    // It runs after `npm ci` too, where every command that follows builds what it needs.
    if (process.env.npm_command !== 'ci') await buildForRelease();
  },
};

/** @param {string[]} args the app's */
function prepareToPlay(args) {
  requireDisplay(args);
  ensurePackages();
  ensureSystemPackages('play');
}

await command(() => {
  const [name = '', ...args] = process.argv.slice(2);
  const chosen = COMMANDS[name];
  if (chosen === undefined) throw new Failure(`Name one of these: ${Object.keys(COMMANDS).join(', ')}.`);
  return chosen(args);
});
