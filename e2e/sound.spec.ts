import { openStudio, SOUND_FOLDERS, type Studio } from '../scripts/sound/studio';
import { expect, test } from './support/test';

const AUDIBLE = 0.03;
const SILENT = 0.001;
const FULL_SCALE = 1;

// One worker takes them all, so that one studio serves.
test.describe.configure({ mode: 'default' });

let studio: Studio;

test.beforeAll(async () => {
  studio = await openStudio();
});

test.afterAll(() => studio?.close());

for (const folder of SOUND_FOLDERS) {
  test(`every sound of src/view/${folder} is heard, never clips, even piled up, and stops`, async () => {
    const takes = await studio.call('renderAll', folder, false);

    expect(takes.length, 'songs and effects, beside the pile-up').toBeGreaterThan(1);
    for (const { name, peak, finalPeak } of takes) {
      expect.soft(peak, `the peak of ${name}`).toBeGreaterThan(AUDIBLE);
      expect.soft(peak, `the peak of ${name}`).toBeLessThan(FULL_SCALE);
      expect.soft(finalPeak, `what is left of ${name} at its end`).toBeLessThan(SILENT);
    }
  });
}
