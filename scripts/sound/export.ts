// npm run sounds: writes every song and effect to dist/sounds as a WAV file, prints its peak, and checks it.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { command, Failure, ROOT } from '../lib/command.mjs';
import { faultsOf, openStudio, SOUND_FOLDERS } from './studio';

await command(async () => {
  const studio = await openStudio();
  const faults: string[] = [];
  try {
    for (const folder of SOUND_FOLDERS) {
      const takes = await studio.call('renderAll', folder, true);
      faults.push(...takes.flatMap(faultsOf).map((fault) => `${folder}: ${fault}`));
      for (const { name, peak, wavBase64 = '' } of takes) {
        const file = path.join(ROOT, 'dist/sounds', folder, `${name}.wav`);
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(file, wavBase64, 'base64');
        console.log(`${(20 * Math.log10(peak)).toFixed(1).padStart(6)} dB  ${path.relative(ROOT, file)}`);
      }
    }
  } finally {
    await studio.close();
  }
  if (faults.length > 0) throw new Failure(faults.join('\n'));
});
