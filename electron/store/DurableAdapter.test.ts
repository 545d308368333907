import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, readlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import type { RecordStore } from './RecordStore';
import type { StoredRecord } from './StoredRecord';
import { openStore, sampleData, sampleText } from './testing/stores';

const KINDS: [string, (store: RecordStore) => StoredRecord<any>][] = [
  ['scores', (store) => store.scores],
  ['settings', (store) => store.settings],
  ['window', (store) => store.window],
  ['saves/galaga', (store) => store.game('galaga').save],
  ['progress/galaga', (store) => store.game('galaga').progress],
];

const DAMAGE: [string, (text: string) => string, string][] = [
  ['empty', () => '', 'was empty'],
  ['cut short', (text) => text.slice(0, text.length / 2), 'was cut short'],
  ['NUL-filled', (text) => '\0'.repeat(text.length), 'was blanked out'],
  ['of the wrong shape', () => '{"version":1,"data":[]}', 'had a wrong or missing "data"'],
  ['without a version', () => '[1,2]', 'had no format version'],
];

const NEWER = '{"version":99,"data":"from the future"}';

describe.each(KINDS)('%s.json', (stem, pick) => {
  const name = `${stem}.json`;
  const data = sampleData(stem);

  test('of version 1 still opens', async () => {
    const folder = scratchFolder();
    folder.write(name, sampleText(stem));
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
    expect(notices[0]!.text).toContain(`${stem}.damaged-1.json`);
    expect(notices[0]!.text.length).toBeLessThan(200);
    expect((await openStore(folder.root)).notices).toEqual([]);
  });

  test.each(DAMAGE)('%s with no good copy is kept, and starts afresh', async (_, spoil) => {
    const folder = scratchFolder();
    const fresh = pick((await openStore(folder.root)).store).data;
    folder.write(name, spoil(sampleText(stem)));

    const { store, notices } = await openStore(folder.root);
    expect(pick(store).data).toEqual(fresh);
    expect(notices[0]!.text).toContain('no good copy');
    expect(await pick(store).store(data)).toBe(true);
    expect(folder.read(`${stem}.damaged-1.json`)).toBe(spoil(sampleText(stem)));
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
    folder.write(`${name}.bak`, sampleText(stem));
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
  const [table] = sampleData('scores').tables;
  const earned = { id: 1, name: 'Kit', score: 9000, level: 2, date: '2027-01-01' };
  mkdirSync(folder.locate('scores.json'));
  await (
    await openStore(folder.root)
  ).store.scores.store({ lastName: 'Kit', tables: [{ ...table, entries: [earned] }] });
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

describe('a save', () => {
  const save = sampleData('saves/galaga');

  test('once cleared does not come back', async () => {
    const folder = scratchFolder();
    const { store } = await openStore(folder.root);
    await store.game('galaga').save.store(save);
    await store.game('galaga').save.store(null);
    expect(readdirSync(folder.locate('saves'))).toEqual([]);
  });

  test('once cleared does not come back from the good copy of a newer file', async () => {
    const folder = scratchFolder();
    folder.write('saves/galaga.json', NEWER);
    folder.write('saves/galaga.json.bak', sampleText('saves/galaga'));
    await (await openStore(folder.root)).store.game('galaga').save.store(null);
    expect((await openStore(folder.root)).store.records().saves).toEqual({});
  });

  test('that its game cannot restore is kept under another name', async () => {
    const folder = scratchFolder();
    const { store, notices } = await openStore(folder.root);
    await store.game('galaga').save.store(save);
    await store.game('galaga').save.setAside('its mode is gone');
    expect(notices[0]!.text).toMatch(/its mode is gone.*saves\/galaga\.unusable-1\.json/);
    expect(JSON.parse(folder.read('saves/galaga.unusable-1.json')).data).toEqual(save);
    expect((await openStore(folder.root)).store.records().saves).toEqual({});
  });

  test.each([
    ['game', { game: 'taxi' }],
    ['snapshot', { snapshot: '{"lives":9}' }],
  ])('with the wrong %s counts as damaged', async (field, change) => {
    const folder = scratchFolder();
    folder.write(
      'saves/galaga.json',
      JSON.stringify({ version: 1, data: { ...JSON.parse(sampleText('saves/galaga')).data, ...change } }),
    );
    const { notices } = await openStore(folder.root);
    expect(notices[0]!.text).toContain(`"${field}"`);
    expect(existsSync(folder.locate('saves/galaga.damaged-1.json'))).toBe(true);
  });
});
