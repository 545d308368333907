import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../store/testing/stores';
import { scratchFolder } from '../testing/scratchFolder';
import { WindowMemory } from '../window/WindowMemory';
import { FilePicker } from './FilePicker';

const dialog = vi.hoisted(() => ({ showOpenDialog: vi.fn(), showSaveDialog: vi.fn() }));
vi.mock('electron', () => ({ dialog }));

const { showOpenDialog, showSaveDialog } = dialog;
const MAPS = { name: 'Maps', extensions: ['txt'] };

const openChooses = (...filePaths: string[]) =>
  showOpenDialog.mockResolvedValueOnce({ canceled: filePaths.length === 0, filePaths });
const saveChooses = (filePath = '') =>
  showSaveDialog.mockResolvedValueOnce({ canceled: filePath === '', filePath });
const lastOptions = (shown: any) => shown.mock.lastCall[1];

async function launch(dataFolder = scratchFolder().root) {
  const record = (await openStore(dataFolder)).store.window;
  onTestFinished(async () => expect(await record.flush()).toBe(true));
  return { record, picker: new FilePicker({} as any, record) };
}

beforeEach(() => void vi.resetAllMocks());

test('both dialogs start in the last folder chosen, also after a move of the window and a restart', async () => {
  const [dataFolder, levels] = [scratchFolder().root, scratchFolder().root];
  const first = await launch(dataFolder);
  openChooses(path.join(levels, 'a.txt'));
  expect(await first.picker.pickToOpen(MAPS)).toBe(path.join(levels, 'a.txt'));
  expect(lastOptions(showOpenDialog).defaultPath).toBeUndefined();

  const bounds = () => ({ x: 5, y: 5, width: 900, height: 700 });
  const window: any = new Proxy({ on: () => window, getBounds: bounds, getContentBounds: bounds } as any, {
    get: (known, name) => known[name] ?? (() => false),
  });
  new WindowMemory(window, first.record).remember();
  await first.record.flush();

  const { picker, record } = await launch(dataFolder);
  expect(record.data.width).toBe(900);
  openChooses();
  expect(await picker.pickToOpen(MAPS)).toBeUndefined();
  expect(lastOptions(showOpenDialog).defaultPath).toBe(levels);
  saveChooses();
  expect(await picker.pickToSave('b.txt')).toBeUndefined();
  expect(lastOptions(showSaveDialog).defaultPath).toBe(path.join(levels, 'b.txt'));
});

test('a folder that has gone is not offered', async () => {
  const { picker } = await launch();
  saveChooses(path.join(scratchFolder().root, 'unplugged', 'a.txt'));
  await picker.pickToSave('a.txt');
  saveChooses();
  await picker.pickToSave('b.txt');
  expect(lastOptions(showSaveDialog).defaultPath).toBe('b.txt');
});

test.each([
  ['Top ten.csv', 'mine', 'mine.csv'],
  ['Run.pentacade', 'Run 1.5', 'Run 1.5.pentacade'],
  ['map.txt', 'Mr. Smith', 'Mr. Smith.txt'],
  ['map.txt', 'MAZE.TXT', 'MAZE.TXT'],
  ['map.txt', 'maze.map', 'maze.map'],
])('%s retyped as %s is saved as %s', async (suggested, typed, saved) => {
  const [{ picker }, folder] = [await launch(), scratchFolder().root];
  saveChooses(path.join(folder, typed));
  expect(await picker.pickToSave(suggested)).toBe(path.join(folder, saved));
  expect(lastOptions(showSaveDialog).filters[0].extensions).toEqual([suggested.split('.')[1]]);
});

test('an added extension never replaces a file unasked', async () => {
  const [{ picker }, folder] = [await launch(), scratchFolder().root];
  fs.writeFileSync(path.join(folder, 'maze.txt'), 'precious');
  saveChooses(path.join(folder, 'maze'));
  saveChooses();
  expect(await picker.pickToSave('map.txt')).toBeUndefined();
  expect(lastOptions(showSaveDialog).defaultPath).toBe(path.join(folder, 'maze.txt'));
});
