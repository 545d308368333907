import { strFromU8, strToU8 } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { textOf } from '../../model/ninja/testing/play';
import { packFromBytes } from '../../model/records/levelPack';
import { ninja } from '../games/ninja';
import { slowed } from '../testing/slowed';
import { counter, TestApp } from '../testing/TestApp';
import { workshopFor } from '../testing/workshopFor';

const game = { ...ninja, look: { ...counter.look, id: 'ninja' } };
const YARD = textOf('PT', 'name: Yard', 'author: Zoë');

const openWorkshop = workshopFor(game);

/** Opens one of the player's own files, writing it first if its text is given. */
async function open(app: TestApp, name: string, text?: string) {
  const { places } = app.desktop;
  if (!places.some((place) => place.name === name)) places.push({ name, isFolder: false, contents: {} });
  const handle = places.findIndex((place) => place.name === name);
  if (text !== undefined) places[handle]!.contents[name] = strToU8(text);
  await app.receive({ type: 'file-opened', offer: await app.desktop.reopen(handle) });
}

const namesOn = (app: TestApp) =>
  app.frame.controls.flatMap(({ element }) =>
    element!.attributes!.name === 'level' ? element!.attributes!['aria-label'] : [],
  );
const fileText = ({ desktop }: TestApp) => strFromU8(Object.values(desktop.places[0]!.contents)[0]!);

async function winAndReturn(app: TestApp) {
  await app.press('Play');
  app.hold('ArrowRight', 1500);
  expect(app.text).toContain('You Win!');
  await app.press('Back');
  await vi.advanceTimersByTimeAsync(100);
}

test('a map that was played from its file is on the shelf after a restart, once, and High Scores can play it', async () => {
  const first = await TestApp.launch({ game });
  await open(first, 'yard.txt', YARD);
  first.hold('ArrowRight', 1500);
  await open(first, 'same.txt', textOf('P.T'));
  await open(first, 'yard.txt');
  expect(first.desktop.shelf.size).toBe(2);

  const app = await openWorkshop(first.desktop);
  await app.press('Yard');
  expect(app.text).toMatch(/Yard\nMap by Zoë\nBest: /);
  await app.press('Main Menu', 'High Scores', 'Next level', 'Play Level');
  expect(app.text).toContain('Yard');
});

test('a file that has been edited elsewhere replaces its level, unless that has a score', async () => {
  const app = await openWorkshop();
  await open(app, 'yard.txt', textOf('P.T'));
  await open(app, 'yard.txt', textOf('PT'));
  expect(namesOn(app)).toEqual(['yard']);
  await winAndReturn(app);
  await open(app, 'yard.txt', textOf('TP'));
  expect(namesOn(app)).toEqual(['yard', 'yard']);
});

test('a win becomes the proof, which goes to a friend in the pack, and is lost when the map changes', async () => {
  const app = await openWorkshop();
  await open(app, 'yard.txt', YARD);
  await app.press('Export');
  await winAndReturn(app);
  await app.press('Export');
  const packs = app.desktop.exported.map(({ pack }) => pack);
  expect(packs.map((pack) => packFromBytes(pack, '').proof !== null)).toEqual([false, true]);

  const friend = await openWorkshop();
  await friend.openFile('yard.pentacade-level', packs[1]!);
  await vi.advanceTimersByTimeAsync(100);
  expect(friend.text).toContain('Proven winnable');
  await friend.press('Edit', 'Mirror', 'Save', 'Back');
  expect(friend.text).toContain('Win it to prove');
});

test('a level is copied, renamed, removed and brought back', async () => {
  const app = await openWorkshop();
  await open(app, 'yard.txt', YARD);
  await app.press('Copy', 'Rename');
  app.type('Name', '<b>Moat</b>');
  await app.press('Done', 'Edit', 'Mirror', 'Save', 'Back');
  expect([namesOn(app), fileText(app)]).toEqual([['<b>Moat</b>', 'Yard'], YARD]);
  await app.press('Remove', 'Remove');
  expect(namesOn(app)).toEqual([]);
  await app.press('Undo Remove', 'Undo Remove');
  expect([app.text.includes('is back on the shelf'), app.text.includes('is off')]).toEqual([true, false]);
  expect(namesOn(await openWorkshop(app.desktop)).toSorted((a, b) => a.localeCompare(b))).toEqual([
    '<b>Moat</b>',
    'Yard',
  ]);
});

test('among a thousand levels a search finds words in any order, and only the page’s packs are read', async () => {
  const { desktop } = await openWorkshop().then(async (app) => (await open(app, 'yard.txt', YARD), app));
  const [{ listing, pack }] = desktop.shelf.values();
  for (let number = 0; number < 999; number++) {
    const card = { ...listing.card, name: `Maze ${number}`, author: number === 777 ? 'Renée' : '' };
    desktop.shelf.set(`${number}`, { listing: { id: `${number}`, card, handle: null }, pack });
  }
  const reads = vi.spyOn(desktop, 'readLevel');
  const app = await openWorkshop(desktop);
  expect(app.text).toContain('1 to 6 of 1000');
  app.tap('PageUp');
  expect(app.text).toContain('997 to 1000 of 1000');
  app.type('Search', ' renee MAZE');
  expect(namesOn(app)).toEqual(['Maze 777']);
  expect(reads.mock.calls.length).toBeLessThanOrEqual(12);
});

test('a lost card is made again from its pack, and a damaged pack costs a message', async () => {
  const first = await openWorkshop();
  await open(first, 'yard.txt', YARD);
  const { shelf } = first.desktop;
  for (const stored of shelf.values()) stored.listing = { ...stored.listing, card: null };
  shelf.set('bad', { listing: { id: 'bad', card: null, handle: null }, pack: strToU8('junk') });
  const app = await openWorkshop(first.desktop);
  expect([namesOn(app), app.text]).toEqual([['Yard'], expect.stringContaining('bad cannot be opened')]);
});

test('maps are joined into a campaign, in the order that they were added, and split again', async () => {
  const app = await openWorkshop();
  await open(app, 'a.txt', textOf('P.T'));
  await open(app, 'b.txt', textOf('PT'));
  await app.press('Make Campaign', 'Make It');
  expect(app.text).toContain('needs two levels or more');
  await app.press('b', 'Add', 'a', 'Add', 'Make It', 'Export');
  const [{ pack }] = app.desktop.exported;
  expect(packFromBytes(pack, '').files.map(({ name }) => name)).toEqual(['01 b.txt', '02 a.txt']);

  const friend = await openWorkshop();
  await friend.openFile('campaign', pack);
  expect(friend.text).toContain('My Campaign\nCampaign by Player');
  await friend.press('Split');
  expect(namesOn(friend)).toEqual(['01 b', '02 a', 'My Campaign']);
});

describe('the map editor', () => {
  test('asks for a file once, and then saves to it, also after a restart', async () => {
    const first = await TestApp.launch({ game });
    await first.press('Play', 'Map Editor', 'Save', 'Mirror', 'Save');
    const mirrored = fileText(first);
    const app = await openWorkshop(first.desktop);
    await app.press('Edit', 'Mirror', 'Save');
    expect(app.text).toContain('saved.txt · 23×15\n');
    expect([app.desktop.dialogsShown, fileText(app) === mirrored]).toEqual([1, false]);
  });

  test('never writes over what another program has put in its file', async () => {
    const app = await openWorkshop();
    await open(app, 'yard.txt', YARD);
    await app.press('Edit', 'Mirror');
    app.desktop.places[0]!.contents['yard.txt'] = strToU8('16 -1 18');
    await app.press('Save');
    expect([fileText(app), app.text]).toEqual([
      '16 -1 18',
      expect.stringContaining('changed by another program'),
    ]);
    expect(app.text).not.toContain('not saved');
  });

  test('keeps unsaved work as a draft, which outlasts a crash and goes when it is saved or discarded', async () => {
    const crashed = await openWorkshop();
    await open(crashed, 'yard.txt', YARD);
    await crashed.press('Edit', 'Mirror');
    await vi.advanceTimersByTimeAsync(2000);

    const app = await openWorkshop(crashed.desktop);
    expect([namesOn(app), app.text]).toEqual([['Yard', 'Yard'], expect.stringContaining('A draft')]);
    await app.press('Edit');
    expect(app.text).toContain('not saved');
    await app.press('Back', 'Save Map');
    expect([namesOn(app), fileText(app)]).toEqual([['Yard'], textOf('TP', 'name: Yard', 'author: Zoë')]);

    await app.press('Edit', 'Mirror');
    await vi.advanceTimersByTimeAsync(2000);
    await app.press('Back', 'Discard Changes');
    await vi.advanceTimersByTimeAsync(5000);
    expect(app.desktop.shelf.size).toBe(1);
  });

  test('takes typed numbers, and asks before a resize cuts something off', async () => {
    const app = await openWorkshop();
    await app.press('New', 'Empty Yard', 'Size, Rules');
    app.type('Width', '12');
    await app.press('Done');
    expect(app.text).toContain('At 12×15, the map loses 1 target and 35 cells');
    await app.press('Keep the Old Size');
    expect(app.text).toContain('My Map · 23×15\n');

    await app.press('Size, Rules');
    app.type('Width', '12');
    await app.press('Done', 'Cut It Off', 'Save', 'Back');
    expect(app.text).toContain('Not playable. my-map.txt: the map has no target.');
  });
});

describe('on a slow disk', () => {
  async function editingYard() {
    const app = await openWorkshop();
    await open(app, 'yard.txt', YARD);
    await app.press('Edit', 'Mirror');
    return app;
  }

  async function withTwoMaps() {
    const app = await openWorkshop();
    await open(app, 'a.txt', textOf('P.T'));
    await open(app, 'b.txt', textOf('PT'));
    return app;
  }

  test('Back waits for a Save that is under way, and asks nothing', async () => {
    const app = await editingYard();
    const answer = slowed(app.desktop, 'storeLevel');
    await app.press('Save', 'Back');
    expect([app.screen, app.frame.labels.includes('Save Map')]).toEqual(['map-editor', false]);
    await answer();
    expect([app.screen, namesOn(app)]).toEqual(['workshop', ['Yard']]);
  });

  test('Back still asks about a change that was made during the Save', async () => {
    const app = await editingYard();
    const answer = slowed(app.desktop, 'storeLevel');
    await app.press('Save', 'Mirror', 'Back');
    await answer();
    expect(app.text).toContain('Save your map?');
  });

  test('the window closes by itself once a Save is over', async () => {
    const app = await editingYard();
    const answer = slowed(app.desktop, 'storeLevel');
    await app.press('Save');
    await app.receive({ type: 'closing' });
    await answer();
    await app.receive({ type: 'closing' });
    expect(app.desktop.calls).toEqual(['stay', 'quit', 'close']);
  });

  test('a second Save does not take the first one’s file for another program’s', async () => {
    const app = await editingYard();
    const answer = slowed(app.desktop, 'saveFiles');
    await app.press('Save', 'Mirror', 'Save');
    await answer();
    expect([fileText(app), app.text.includes('another program')]).toEqual([YARD, false]);
  });

  test('a double click on Remove, Undo Remove or Make It loses nothing and doubles nothing', async () => {
    const app = await withTwoMaps();
    let answer = slowed(app.desktop, 'removeLevel');
    await app.press('Remove', 'Remove');
    await answer();
    await app.press('Undo Remove');
    expect(app.frame.labels).not.toContain('Undo Remove');

    await app.press('Remove', 'Remove');
    answer = slowed(app.desktop, 'restoreLevel');
    await app.press('Undo Remove', 'Undo Remove');
    await answer();
    expect(namesOn(app).toSorted((a, b) => a.localeCompare(b))).toEqual(['a', 'b']);

    answer = slowed(app.desktop, 'storeLevel');
    await app.press('Make Campaign', 'b', 'Add', 'a', 'Add', 'Make It', 'Make It');
    await answer();
    expect(namesOn(app).filter((name) => name === 'My Campaign')).toHaveLength(1);
  });

  test.each([
    [['Play'], ['Main Menu']],
    [['Edit'], ['Main Menu']],
    [['Copy'], ['Main Menu']],
    [
      ['Make Campaign', 'b', 'Add', 'a', 'Add', 'Make It'],
      ['Back', 'Main Menu'],
    ],
  ])('%j does not call back a player who has left', async (asking, leaving) => {
    const app = await withTwoMaps();
    const answer = slowed(app.desktop, 'readLevel');
    await app.press(...asking, ...leaving);
    await answer();
    expect([app.screen, app.desktop.playing.saves]).toEqual(['main-menu', []]);
  });

  test('nor does a file that was opened in an editor, or Play Level in High Scores', async () => {
    const app = await withTwoMaps();
    await winAndReturn(app);
    await app.press('Edit');
    let answer = slowed(app.desktop, 'readLevel');
    await open(app, 'a.txt');
    await app.press('Back', 'Main Menu');
    await answer();
    expect(app.screen).toBe('main-menu');

    answer = slowed(app.desktop, 'readLevel');
    await app.press('High Scores', 'Next level', 'Play Level', 'Main Menu');
    await answer();
    expect(app.screen).toBe('main-menu');
  });
});

test('an empty shelf offers to make each kind of level, and one with a level on it does not', async () => {
  const app = await openWorkshop();
  await app.press('New Map');
  expect([app.screen, app.frame.labels.includes('Empty Yard')]).toEqual(['new-level', true]);
  await app.press('Back');
  await open(app, 'yard.txt', YARD);
  const later = await openWorkshop(app.desktop);
  expect([namesOn(later), later.frame.labels.includes('New Map')]).toEqual([['Yard'], false]);
});
