import { strFromU8, strToU8 } from 'fflate';
import { expect, test, vi } from 'vitest';
import { packFromBytes } from '../../../../model/records/levelPack';
import { counter, TestApp } from '../../../testing/TestApp';
import { workshopFor } from '../../../testing/workshopFor';
import { taxi } from '../../taxi';

const game = { ...taxi, look: { ...counter.look, id: 'taxi' } };
const ROAD = 'TAXI,500,600\nPASSENGER,280,0,1,280,5000,1\n';
const NEIGHBOURS = {
  'docks.csv': ROAD,
  'gameObjects.csv': `${ROAD}COIN,400,0`,
  'gameWeather.csv': 'RAINING,0,600',
};

const openWorkshop = workshopFor(game);

/** In the editor, on one file of a folder. */
async function edit(name: string, folder: Record<string, string>) {
  const app = await openWorkshop();
  await app.press('New', 'Quiet Street');
  const contents = Object.fromEntries(Object.entries(folder).map(([file, text]) => [file, strToU8(text)]));
  app.desktop.places.push({ name, isFolder: false, contents });
  await app.receive({ type: 'file-opened', offer: await app.desktop.reopen(0) });
  return app;
}

function lengthenRain(app: TestApp) {
  app.tap('Home');
  app.tap('KeyE');
  app.type('Seconds of rain', '9');
}

const folderOf = ({ desktop }: TestApp, place = 0) =>
  Object.fromEntries(
    Object.entries(desktop.places[place]!.contents).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );

test('a route that borrowed its neighbour’s rain is given a file of its own, and keeps it on the shelf, in a pack and in a new folder', async () => {
  const app = await edit('docks.csv', NEIGHBOURS);
  lengthenRain(app);
  await app.press('Save', 'Save');
  const own = {
    'docks.csv': expect.stringContaining('# weather: docks weather.csv\n'),
    'docks weather.csv': 'RAINING,0,1080\nSUNNY,1080,15000\n',
  };
  expect(folderOf(app)).toEqual({ ...NEIGHBOURS, ...own });

  await app.press('Save As', 'Back', 'Export');
  expect(folderOf(app, 1)).toEqual(own);
  const [{ pack }] = app.desktop.exported;
  expect(packFromBytes(pack, '').files.map(({ name }) => name)).toEqual(Object.keys(own));
  const friend = await openWorkshop();
  await friend.openFile('docks.pentacade-level', pack);
  await friend.press('Edit');
  friend.tap('KeyE');
  expect(friend.frame.control('Seconds of rain').element.value).toBe('9');
});

test.each([
  ['a file has taken its weather’s name meanwhile', 'docks.csv', 'would write over the Docks Weather.csv'],
  [
    'it was opened by a weather file that it shares',
    'gameWeather.csv',
    'gameWeather.csv belongs to another level too',
  ],
])('nothing is written, and the shelf has the work, if %s', async (_name, chosen, message) => {
  const app = await edit(chosen, NEIGHBOURS);
  app.desktop.places[0]!.contents['Docks Weather.csv'] = strToU8('mine');
  lengthenRain(app);
  await app.press('Save');
  expect([folderOf(app), app.text]).toEqual([
    { ...NEIGHBOURS, 'Docks Weather.csv': 'mine' },
    expect.stringContaining(message),
  ]);
  expect(app.text).not.toContain('not saved');
});

test('a file with a mistake costs a message, and the route that is open stays', async () => {
  const app = await edit('bad.csv', { 'bad.csv': 'TAXI,500,600\nPASSENGER,280,0,7,280,300,1' });
  expect(app.text).toContain('bad.csv, row 2, column 4 (priority)');
  expect(app.text).toContain('Takings: 170.00 of 150');
});

test('unsaved work, and a setting that is half entered, outlast a crash as a draft', async () => {
  const crashed = await edit('gameObjects.csv', {
    'gameObjects.csv': ROAD,
    'gameWeather.csv': 'RAINING,0,600',
  });
  lengthenRain(crashed);
  await crashed.press('Settings');
  crashed.type('Target', '320');
  await vi.advanceTimersByTimeAsync(2000);

  const app = await openWorkshop(crashed.desktop);
  await app.press('Edit', 'Back', 'Save Route');
  expect(folderOf(app)).toEqual({
    'gameObjects.csv': expect.stringMatching(/^# target: 320\nTAXI/),
    'gameWeather.csv': expect.stringMatching(/^RAINING,0,1080\n/),
  });
});

test('Esc puts back what is held, then lets go of it, and only then leaves', async () => {
  const app = await edit('docks.csv', { 'docks.csv': ROAD });
  app.tap('KeyE');
  app.confirm('Road');
  app.tap('PageUp');
  expect(app.text).toMatch(/not saved[^]*160 m, at about 0:03\nHolding: Fare of 550.00/);
  app.tap('Escape');
  expect([app.text.includes('not saved'), app.frame.labels.includes('Remove')]).toEqual([false, true]);
  app.tap('Escape');
  expect([app.screen, app.frame.labels.includes('Remove')]).toEqual(['route-editor', false]);
  app.tap('Escape');
  await app.settle();
  expect(app.screen).toBe('workshop');
});
