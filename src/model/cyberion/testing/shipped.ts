import fs from 'node:fs';
import path from 'node:path';
import { AdventureReader } from '../files/AdventureReader';
import { createCyberionRules } from '../rules';

export const ADVENTURES = path.resolve(import.meta.dirname, '../../../../assets/adventures');

/** A recorded run to each ending of the shipped story. */
export const ENDING_RUNS = new URL('endings/', import.meta.url);

export function tablesIn(folder: string) {
  const read = (name: string) => fs.readFileSync(path.join(ADVENTURES, folder, `${name}.csv`), 'utf8');
  const isThere = (name: string) => fs.existsSync(path.join(ADVENTURES, folder, `${name}.csv`));
  return {
    Scene: read('scene'),
    Object: read('object'),
    Creature: read('creature'),
    ...(isThere('line') && { Line: read('line') }),
    ...(isThere('setting') && { Setting: read('setting') }),
  };
}

function picturesIn(folder: string) {
  const files = fs.readdirSync(path.join(ADVENTURES, folder), { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    files
      .filter((file) => file.endsWith('.png'))
      .map((file) => [
        file.replaceAll(path.sep, '/').toLowerCase().replace('.png', ''),
        `data:image/png;base64,${fs.readFileSync(path.join(ADVENTURES, folder, file), 'base64')}`,
      ]),
  );
}

export const BUILT_IN_PICTURES = Object.keys(picturesIn('pictures'));

/** The rules as the app builds them, read from disk instead of bundled. */
export const rules = createCyberionRules({
  title: 'The Silent Planet',
  tables: tablesIn('silent-planet'),
  pictures: picturesIn('silent-planet'),
  reader: new AdventureReader(BUILT_IN_PICTURES),
});
