// The licences of the packages that are really in the bundles. Vite's own list leaves out assets, and so the fonts.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BUNDLES } from '../lib/bundles.mjs';
import { Failure, ROOT } from '../lib/command.mjs';

/** @returns {Promise<string[]>} every file that went into a bundle, as code or as an asset */
async function bundledFiles() {
  // Imported late, as it may only just have been installed.
  const vite = await import('vite');
  const files = [];
  for (const { config, mode } of Object.values(BUNDLES)) {
    const configFile = path.join(ROOT, config);
    const built = await vite.build({ configFile, mode, logLevel: 'error', build: { write: false } });
    for (const part of [built].flat().flatMap((result) => ('output' in result ? result.output : []))) {
      files.push(...(part.type === 'chunk' ? part.moduleIds : part.originalFileNames));
    }
  }
  return files;
}

/**
 * @param {string[]} files
 * @returns {string[]} the folders, from the project's root, of the packages that those files belong to
 */
export function packagesOf(files) {
  const folders = files.flatMap(
    (file) =>
      /node_modules\/(.*\/node_modules\/)?(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0] ?? [],
  );
  return [...new Set(folders)].sort();
}

/** @param {string} folder a package's */
export function noticeFor(folder) {
  const { name, version, license } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(path.join(folder, file), 'utf8').trim());
  if (texts.length === 0) throw new Failure(`${name} is bundled, but has no licence file to ship with it.`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** @param {string} file */
export async function writeLicences(file) {
  const notices = packagesOf(await bundledFiles()).map((folder) => noticeFor(path.join(ROOT, folder)));
  const heading = "Pentacade's bundles hold code or fonts from these packages.";
  writeFileSync(file, `${[heading, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
