// Builds the adventures' pictures from their `.drawing` sources, and the authors' workbook from its CSV tables.
import { encode } from 'fast-png';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { paintPictures } from './pictures';
import { buildTemplate, TEMPLATE_WORKBOOK } from './template';

const pictures = paintPictures();
for (const [file, { width, height, data }] of pictures) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, encode({ width, height, data }, { zlib: { level: 9 } }));
}
writeFileSync(TEMPLATE_WORKBOOK, await buildTemplate());
console.log(`Wrote ${pictures.size} pictures and ${path.relative('.', TEMPLATE_WORKBOOK)}`);
