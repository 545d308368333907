import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const MODEL = fileURLToPath(new URL('../../src/model', import.meta.url));

/**
 * The mark that snapshots carry: a hash of the model's source, so that nobody has to remember to change it.
 * Whatever runs the model gives it as the global `MODEL_LAYOUT`.
 * @returns {string}
 */
export function modelLayout(folder = MODEL) {
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.split(path.sep).join('/'))
    .filter((name) => name.endsWith('.ts') && !/\.(test|sweep)\.ts$|(^|\/)testing\//.test(name));
  const hash = createHash('sha256');
  for (const name of sources.sort()) hash.update(readFileSync(path.join(folder, name)));
  return hash.digest('hex').slice(0, 16);
}
