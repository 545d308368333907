import { mkdirSync, readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import { chromiumFolderFor, removeIdleFolders } from './chromiumFolder';

/** Above the highest that Linux and macOS hand out. */
const NO_PROCESS = 2 ** 22 + 1;

test.skipIf(process.platform === 'win32')(
  'every way to name a data folder gives one folder for Chromium',
  () => {
    const folder = scratchFolder();
    symlinkSync(folder.root, folder.locate('link'));
    const [direct, linked, other] = ['data', 'link/data', 'other'].map((name) =>
      chromiumFolderFor(folder.locate(name), '/'),
    );
    expect(linked).toBe(direct);
    expect(other).not.toBe(direct);
  },
);

test.skipIf(process.platform === 'win32')(
  'folders that no instance is using are cleared away, and no others',
  async () => {
    const parent = scratchFolder();
    const make = (name: string, holder?: number, isOld = true) => {
      mkdirSync(parent.locate(name));
      if (holder !== undefined)
        symlinkSync(`${hostname()}-${holder}`, parent.locate(`${name}/SingletonLock`));
      if (isOld) utimesSync(parent.locate(name), 0, 0);
      return name;
    };
    const named = (digit: string) => `pentacade-profile-${digit.repeat(16)}`;
    make(named('0'));
    make(named('1'), NO_PROCESS);
    const staying = [make(named('2'), process.pid), make(named('3'), undefined, false), make('photos')];

    await removeIdleFolders(parent.root);
    expect(readdirSync(parent.root).sort()).toEqual(staying);
  },
);
