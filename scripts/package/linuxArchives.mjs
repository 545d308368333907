// electron-builder would download a tool for each of these. The system's own need no network, and take seconds.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, runQuietly } from '../lib/command.mjs';
import { LIBRARIES } from '../lib/systemPackages.mjs';
import { bytesIn, DEB, LINUX_NAME, MANIFEST, RELEASE } from './release.mjs';

const GZIP_LEVEL = 3;

/** Each link in the .deb, and where it leads. */
const LINKS = {
  'usr/bin/pentacade': '../lib/pentacade/pentacade',
  'usr/bin/pentacade-cli': '../lib/pentacade/pentacade-cli',
  'usr/share/pentacade/examples': '../../lib/pentacade/resources/examples',
};

/** @param {string} app the unpacked folder */
export function makeTarball(app) {
  runQuietly('tar', [
    '--create',
    `--file=${path.join(RELEASE, `${LINUX_NAME}.tar.gz`)}`,
    `--use-compress-program=gzip -${GZIP_LEVEL}`,
    `--transform=s,^\\.,${LINUX_NAME},S`,
    '--owner=root:0',
    '--group=root:0',
    `--directory=${app}`,
    '.',
  ]);
}

/**
 * @param {string} app the unpacked folder
 * @returns {Record<string, string>} the source of each file or folder in the .deb
 */
function debContents(app) {
  const icons = fs.readdirSync(path.join(ROOT, 'assets/icons')).filter((name) => name.endsWith('.png'));
  return {
    'usr/lib/pentacade': app,
    'usr/share/applications/pentacade.desktop': 'assets/linux/pentacade.desktop',
    'usr/share/mime/packages/pentacade.xml': 'assets/linux/pentacade.xml',
    'usr/share/doc/pentacade/copyright': 'LICENSE',
    ...Object.fromEntries(
      icons.map((name) => [
        `usr/share/icons/hicolor/${path.parse(name).name}/apps/pentacade.png`,
        `assets/icons/${name}`,
      ]),
    ),
  };
}

/**
 * @param {string} app the unpacked folder
 * @param {string} architecture Debian's name for it
 */
function controlFile(app, architecture) {
  // The t64 name goes first: on Ubuntu 24.04 a stand-in that cannot run Electron also answers to libasound2.
  const libraries = Object.keys(LIBRARIES).map((name) => `${name}t64 | ${name}`);
  return `Package: pentacade
Version: ${MANIFEST.version}
Architecture: ${architecture}
Maintainer: ${MANIFEST.author} <contributors@pentacade.invalid>
Installed-Size: ${Math.ceil(bytesIn(app) / 1024)}
Depends: ${libraries.join(', ')}
Recommends: fonts-noto-color-emoji
Section: games
Priority: optional
Description: ${MANIFEST.description}
`;
}

/** @param {string} app the unpacked folder */
export function makeDeb(app) {
  const architecture = runQuietly('dpkg', ['--print-architecture']);
  const tree = fs.mkdtempSync(path.join(RELEASE, 'deb-'));
  const place = (/** @type {string} */ name) => {
    fs.mkdirSync(path.dirname(path.join(tree, name)), { recursive: true });
    return path.join(tree, name);
  };
  try {
    for (const [name, source] of Object.entries(debContents(app))) {
      fs.cpSync(path.resolve(ROOT, source), place(name), { recursive: true, verbatimSymlinks: true });
    }
    for (const [name, target] of Object.entries(LINKS)) fs.symlinkSync(target, place(name));
    fs.writeFileSync(place('DEBIAN/control'), controlFile(app, architecture));
    runQuietly('chmod', ['-R', 'u=rwX,go=rX', tree]);
    // Where users may not make namespaces, as on Ubuntu 24.04, the sandbox starts through this helper.
    fs.chmodSync(place('usr/lib/pentacade/chrome-sandbox'), 0o4755);
    runQuietly('dpkg-deb', ['--root-owner-group', '-Zgzip', `-z${GZIP_LEVEL}`, '--build', tree, DEB]);
  } finally {
    fs.rmSync(tree, { recursive: true, force: true });
  }
}
