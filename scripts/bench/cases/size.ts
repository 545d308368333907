import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { ALL_BUNDLES, build } from '../../lib/bundles.mjs';
import type { Row } from '../Row';

const SHIPPED = [
  'dist/page',
  'dist/electron',
  'dist/cli',
  'assets/icons',
  'assets/maps',
  'assets/routes',
  'assets/adventures',
];

export function measure(): Row[] {
  build(ALL_BUNDLES);
  const bytes = SHIPPED.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
      statSync(path.join(folder, name)),
    ),
  ).reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
  return [{ what: 'The app’s own files', measured: bytes / 1e6, unit: 'MB', target: { atMost: 8 } }];
}
