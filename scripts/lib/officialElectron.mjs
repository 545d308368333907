// Electron's own download, which nearly every user gets.
import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { showProgress } from './showProgress.mjs';

const FIRST_BYTE_SECONDS = 15;

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
export const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

/** Once Pentacade is installed by npm, this may lie beside it rather than inside it. */
function packageFolder() {
  return path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

/** @param {string} folder */
function requireWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    throw new Error(
      `It cannot be stored in ${folder}. If that is root's, run \`sudo pentacade --version\` once.`,
    );
  }
}

export function downloadedElectron() {
  const folder = packageFolder();
  const binary = path.join(folder, 'dist', EXECUTABLE);
  // The installer writes path.txt last, so half an unpacking does not count.
  return existsSync(path.join(folder, 'path.txt')) && existsSync(binary) ? binary : undefined;
}

/** @param {string} folder */
function bytesSoFarIn(folder) {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const files = names.map((name) => statSync(path.join(folder, name))).filter((stats) => stats.isFile());
    return files.reduce((sum, { size }) => sum + size, 0);
  } catch {
    // The installer has just moved the finished file away.
    return 0;
  }
}

/** A slow download may take as long as it needs. One that brings nothing is soon given up. */
export async function downloadElectron() {
  const folder = packageFolder();
  requireWritable(folder);
  const incoming = mkdtempSync(path.join(os.tmpdir(), 'pentacade-download-'));
  // The installer's own bar appears only after 30 s, and it has no way to tell us the total.
  const endProgress = showProgress('Downloading Electron (over 100 MB)...', () => bytesSoFarIn(incoming));
  const env = { ...process.env, TMPDIR: incoming, TEMP: incoming };
  const installing = promisify(execFile)(process.execPath, [path.join(folder, 'install.js')], { env });
  const watchdog = setTimeout(() => {
    if (bytesSoFarIn(incoming) === 0 && !existsSync(path.join(folder, 'dist'))) installing.child.kill();
  }, FIRST_BYTE_SECONDS * 1000);

  try {
    await installing;
    return downloadedElectron();
  } catch (error) {
    const { killed, stderr } = /** @type {{ killed: boolean, stderr: string }} */ (error);
    const cause = killed ? `no answer in ${FIRST_BYTE_SECONDS} s` : /^\w*Error.*/m.exec(stderr)?.[0];
    throw new Error(`Its own download failed: ${cause ?? stderr.trim()}`);
  } finally {
    clearTimeout(watchdog);
    endProgress();
    rmSync(incoming, { recursive: true, force: true });
  }
}
