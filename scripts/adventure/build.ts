// Builds the adventures' pictures from their `.drawing` sources, the authors' workbook and the list of phrases.
import { encode } from 'fast-png';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { paintPictures } from './pictures';
import { buildPhraseList, buildTemplate, PHRASE_LIST, TEMPLATE_WORKBOOK } from './template';

const pictures = paintPictures();
for (const [file, { width, height, data }] of pictures) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, encode({ width, height, data }, { zlib: { level: 9 } }));
}
writeFileSync(TEMPLATE_WORKBOOK, await buildTemplate());
writeFileSync(PHRASE_LIST, buildPhraseList());
console.log(`Wrote ${pictures.size} pictures, the template workbook and the list of phrases`);
