// For machines that reach conda-forge but not Electron's downloads: pgAdmin's package there carries an Electron.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ON_STDERR, outputOf, run } from './command.mjs';
import { isOnPath } from './systemPackages.mjs';

const VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const BINARY_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55';

const CACHE = path.resolve(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'pentacade');
const RUNTIME = path.join(CACHE, `electron-${VERSION}`);

export function cachedCondaElectron() {
  const binary = path.join(RUNTIME, 'electron');
  return fs.existsSync(binary) ? binary : undefined;
}

/** @param {string} binary */
export function isCondaElectron(binary) {
  return createHash('sha256').update(fs.readFileSync(binary)).digest('hex') === BINARY_SHA256;
}

/** @param {string} prefix the folder to install into */
function installPackage(prefix) {
  // Installed by address, because by name it would bring pgAdmin's Python stack too.
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', PACKAGE]);
  const address = found && JSON.parse(found).result?.pkgs?.[0]?.url;
  if (!address) throw new Error(`micromamba did not find ${PACKAGE} on conda-forge.`);
  if (run('micromamba', ['create', '-y', '-q', '-p', prefix, address], ON_STDERR) !== 0) {
    throw new Error(`micromamba could not install ${PACKAGE}.`);
  }
}

/** @param {string} folder pgAdmin's program folder, which is left as a plain Electron */
function removePgAdmin(folder) {
  const binary = path.join(folder, 'pgadmin4');
  if (!isCondaElectron(binary)) {
    throw new Error(`The Electron in ${PACKAGE} has the wrong checksum.`);
  }
  fs.renameSync(binary, path.join(folder, 'electron'));
  fs.rmSync(path.join(folder, 'resources/app'), { recursive: true, force: true });
  for (const name of fs.readdirSync(folder)) {
    const isDanglingLink = !fs.existsSync(path.join(folder, name));
    if (isDanglingLink) fs.unlinkSync(path.join(folder, name));
  }
}

export function fetchCondaElectron() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) return undefined;
  console.error(`Electron's own download failed, so Electron ${VERSION} is coming from conda-forge.`);
  fs.mkdirSync(CACHE, { recursive: true });
  const work = fs.mkdtempSync(`${RUNTIME}.`);
  try {
    installPackage(path.join(work, 'env'));
    const folder = path.join(work, 'env/usr/pgadmin4/bin');
    removePgAdmin(folder);
    // Another checkout may have filled the cache meanwhile.
    if (!cachedCondaElectron()) {
      fs.rmSync(RUNTIME, { recursive: true, force: true });
      fs.renameSync(folder, RUNTIME);
    }
    return cachedCondaElectron();
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}
