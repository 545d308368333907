import { mkdirSync, readdirSync, rmSync, symlinkSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import type { RecordStore } from './RecordStore';
import type { StoredRecord } from './StoredRecord';
import {
  ARCADE,
  arcadeScores,
  aSave,
  earn,
  openStore,
  reopened,
  sampleData,
  sampleText,
} from './testing/stores';

const KINDS: [string, (store: RecordStore) => StoredRecord<any>][] = [
  ['scores', (store) => store.scores],
  ['settings', (store) => store.settings],
  ['window', (store) => store.window],
  ['profiles/first/saves/galaga-arcade', (store) => store.profiles.playing.saves.recordOf(ARCADE)],
  ['profiles/first/progress/galaga', (store) => store.profiles.playing.progress.record('galaga')],
  ['profiles/first/profile', (store) => store.profiles.playing.profile],
];

const DAMAGE: [string, (text: string) => string, string][] = [
  ['empty', () => '', 'was empty'],
  ['cut short', (text) => text.slice(0, text.length / 2), 'was cut short'],
  ['NUL-filled', (text) => '\0'.repeat(text.length), 'was blanked out'],
  ['of the wrong shape', () => '{"version":1,"data":[]}', 'had a wrong or missing "data"'],
  ['without a version', () => '[1,2]', 'had no format version'],
];

const NEWER = '{"version":99,"data":"from the future"}';

const SAVE_SAMPLE = JSON.stringify({
  version: 2,
  data: { ...aSave(), savedAt: '2030-01-01T00:00:00.000Z', crashes: 0 },
});

describe.each(KINDS)('%s.json', (stem, pick) => {
  const name = `${stem}.json`;
  const sample = stem.includes('/saves/') ? SAVE_SAMPLE : sampleText(stem);
  const { data } = JSON.parse(sample);

  test('opens as its sample has it', async () => {
    const folder = scratchFolder();
    folder.write(name, sample);
    const { store, notices } = await openStore(folder.root);
    expect(pick(store).data).toMatchObject(data);
    expect(notices).toEqual([]);
  });

  test.each(DAMAGE)('%s is kept, and its good copy comes back', async (_, spoil, cause) => {
    const folder = scratchFolder();
    await pick((await openStore(folder.root)).store).store(data);
    const good = folder.read(name);
    folder.write(name, spoil(good));

    const { store, notices } = await openStore(folder.root);
    expect(pick(store).data).toEqual(data);
    expect(folder.read(name)).toBe(good);
    expect(folder.read(`${stem}.damaged-1.json`)).toBe(spoil(good));
    expect(notices).toHaveLength(1);
    expect(notices[0]!.text).toContain(`${name} ${cause}`);
    expect(notices[0]!.text).toContain(`${basename(stem)}.damaged-1.json`);
    expect(notices[0]!.text.length).toBeLessThan(200);
    expect((await openStore(folder.root)).notices).toEqual([]);
  });

  // Of scores that were cut short, the sound rows are kept: see editedScores.test.ts.
  const beyondSalvage = DAMAGE.filter(([damage]) => stem !== 'scores' || damage !== 'cut short');

  test.each(beyondSalvage)('%s with no good copy is kept, and starts afresh', async (_, spoil) => {
    const folder = scratchFolder();
    folder.write(name, spoil(sample));

    const { store, notices } = await openStore(folder.root);
    expect(pick(store).exists).toBe(false);
    expect(notices[0]!.text).toContain('no good copy');
    expect(await pick(store).store(data)).toBe(true);
    expect(folder.read(`${stem}.damaged-1.json`)).toBe(spoil(sample));
  });

  test('from a newer version is untouched, and what is stored meanwhile lasts', async () => {
    const folder = scratchFolder();
    folder.write(name, NEWER);
    folder.write(`${name}.bak`, NEWER);
    const { store, notices } = await openStore(folder.root);
    expect(notices.map(({ text }) => text)).toEqual([
      expect.stringContaining(`${name} is from a newer version`),
    ]);
    expect(await pick(store).store(data)).toBe(true);

    expect(pick((await openStore(folder.root)).store).data).toEqual(data);
    expect([folder.read(name), folder.read(`${name}.bak`)]).toEqual([NEWER, NEWER]);
  });

  test('from a newer version falls back on a good copy that can be read', async () => {
    const folder = scratchFolder();
    folder.write(name, NEWER);
    folder.write(`${name}.bak`, sample);
    expect(pick((await openStore(folder.root)).store).data).toEqual(data);
  });
});

describe('a file saved from Notepad', () => {
  const text = sampleText('scores').replaceAll('\n', '\r\n');
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
    ['ANSI', Buffer.from(text.replace('小明 🚀', String.raw`\u5c0f\u660e \ud83d\ude80`), 'latin1')],
  ])('as %s reads like a clean one', async (_, bytes) => {
    const folder = scratchFolder();
    folder.write('scores.json', bytes);
    const { store, notices } = await openStore(folder.root);
    expect(store.scores.data).toEqual(sampleData('scores'));
    expect(notices).toEqual([]);
  });
});

test('a second damaged file does not replace the first', async () => {
  const folder = scratchFolder();
  for (const content of ['first', 'second']) {
    folder.write('scores.json', content);
    await openStore(folder.root);
  }
  expect([folder.read('scores.damaged-1.json'), folder.read('scores.damaged-2.json')]).toEqual([
    'first',
    'second',
  ]);
});

test('a damaged good copy is kept too', async () => {
  const folder = scratchFolder();
  folder.write('scores.json', 'file');
  folder.write('scores.json.bak', 'copy');
  await (await openStore(folder.root)).store.scores.store(sampleData('scores'));
  expect(folder.read('scores.damaged-1.json.bak')).toBe('copy');
});

test('a missing file comes back from its good copy', async () => {
  const folder = scratchFolder();
  folder.write('scores.json.bak', sampleText('scores'));
  const { notices } = await openStore(folder.root);
  expect(folder.read('scores.json')).toBe(sampleText('scores'));
  expect(notices[0]!.text).toContain('scores.json was missing');
});

// Permissions do not stop root, but a link to itself cannot be read by anyone.
test.skipIf(process.platform === 'win32')('an unreadable file is never overwritten', async () => {
  const folder = scratchFolder();
  symlinkSync('scores.json', folder.locate('scores.json'));
  const { store, notices } = await openStore(folder.root);
  expect(await store.scores.store(sampleData('scores'))).toBe(true);
  expect(readlinkSync(folder.locate('scores.json'))).toBe('scores.json');
  expect(notices[0]!.text).toContain('scores.json could not be read');
});

test('scores earned while the file was out of reach join it when it is back', async () => {
  const folder = scratchFolder();
  mkdirSync(folder.locate('scores.json'));
  await earn((await openStore(folder.root)).store, 9000);

  rmSync(folder.locate('scores.json'), { recursive: true });
  folder.write('scores.json', sampleText('scores'));

  await openStore(folder.root);
  const { entries } = JSON.parse(folder.read('scores.json')).data.tables[0];
  expect(entries.map((entry: any) => entry.score)).toEqual([20200, 9000, 1500]);
  expect(readdirSync(folder.root).sort()).toEqual([
    'scores.json',
    'scores.json.bak',
    'scores.replaced-1.json',
  ]);
});

test('a file that comes within reach during play is merged at once', async () => {
  const folder = scratchFolder();
  mkdirSync(folder.locate('scores.json'));
  const { store } = await openStore(folder.root);
  await earn(store, 9000);

  rmSync(folder.locate('scores.json'), { recursive: true });
  folder.write('scores.json', sampleText('scores'));
  await store.flush();
  expect(arcadeScores(store.records())).toEqual([20200, 9000, 1500]);
  expect(store.scores.name).toBe('scores.json');
  expect((await reopened(folder.root)).scores).toEqual(store.records().scores);
});

test('a slip in any file is named with its line', async () => {
  const folder = scratchFolder();
  folder.write('settings.json', sampleText('settings').replace('"muted": false', '"muted": "no"'));
  folder.write('window.json', sampleText('window').replace(',\n    "height"', '\n    "height"'));
  expect((await openStore(folder.root)).notices.map(({ text }) => text)).toEqual([
    expect.stringContaining('window.json was not valid JSON on line 5.'),
    expect.stringContaining('settings.json had a wrong or missing "muted" on line 6.'),
  ]);
});
