// Electron's own download, which nearly every user gets.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from './command.mjs';

const PACKAGE = path.join(ROOT, 'node_modules/electron');
const FIRST_BYTE_SECONDS = 15;

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
export const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

export function downloadedElectron() {
  const binary = path.join(PACKAGE, 'dist', EXECUTABLE);
  // The installer writes path.txt last, so half an unpacking does not count.
  return existsSync(path.join(PACKAGE, 'path.txt')) && existsSync(binary) ? binary : undefined;
}

/** @param {string} folder */
function holdsData(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).some((name) => {
    const stats = statSync(path.join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() && stats.size > 0;
  });
}

/** A slow download may take as long as it needs. One that brings nothing is soon given up. */
export async function downloadElectron() {
  console.error('Downloading Electron...');
  const incoming = mkdtempSync(path.join(os.tmpdir(), 'pentacade-download-'));
  const env = { ...process.env, TMPDIR: incoming, TEMP: incoming };
  const installing = promisify(execFile)(process.execPath, [path.join(PACKAGE, 'install.js')], { env });
  const watchdog = setTimeout(() => {
    if (!holdsData(incoming) && !existsSync(path.join(PACKAGE, 'dist'))) installing.child.kill();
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
    rmSync(incoming, { recursive: true, force: true });
  }
}
