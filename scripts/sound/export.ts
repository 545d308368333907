// npm run sounds: writes every song and effect to dist/sounds as a WAV file, and prints its peak.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { command, ROOT } from '../lib/command.mjs';
import { openStudio, SOUND_FOLDERS } from './studio';

await command(async () => {
  const studio = await openStudio();
  try {
    for (const folder of SOUND_FOLDERS) {
      for (const { name, peak, wavBase64 = '' } of await studio.call('renderAll', folder, true)) {
        const file = path.join(ROOT, 'dist/sounds', folder, `${name}.wav`);
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(file, wavBase64, 'base64');
        console.log(`${(20 * Math.log10(peak)).toFixed(1).padStart(6)} dB  ${path.relative(ROOT, file)}`);
      }
    }
  } finally {
    await studio.close();
  }
});
