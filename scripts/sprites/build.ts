// Builds every `.sprites` source under assets/. With `--contact OUT.png [SOURCE…]`, also makes a contact sheet.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { contactSheet } from './contactSheet';
import { findSources, isUpToDate, productsOf, readSource } from './products';

function write(file: string, content: string | Uint8Array): void {
  writeFileSync(file, content);
  console.log(`Wrote ${file}`);
}

try {
  const { values, positionals } = parseArgs({
    options: { contact: { type: 'string' } },
    allowPositionals: true,
  });
  if (values.contact?.endsWith('.png') === false) throw new Error('--contact needs a .png file to write.');

  const sources = positionals.length > 0 ? positionals.map((file) => path.resolve(file)) : findSources();
  for (const { file, content } of sources.flatMap(productsOf).filter((product) => !isUpToDate(product))) {
    write(path.relative('.', file), typeof content === 'string' ? content : content.toPng());
  }
  if (values.contact !== undefined) write(values.contact, contactSheet(sources.map(readSource)).toPng());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
