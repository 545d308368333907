// Of each song this plays the opening. `npm run sounds` puts whole songs to the same checks.
import { faultsOf, openStudio, SOUND_FOLDERS, type Studio } from '../scripts/sound/studio';
import { expect, test } from './support/test';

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
    expect(takes.flatMap(faultsOf)).toEqual([]);
  });
}
