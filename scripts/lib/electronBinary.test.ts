import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { cachedCondaElectron, fetchCondaElectron } from './condaElectron.mjs';
import { findElectron } from './electronBinary.mjs';
import { downloadedElectron, downloadElectron, EXECUTABLE } from './officialElectron.mjs';

vi.mock('./condaElectron.mjs');
vi.mock('./officialElectron.mjs');

const IN_ORDER = [downloadedElectron, cachedCondaElectron, downloadElectron, fetchCondaElectron].map(
  (source) => vi.mocked(source),
);

function setUp(chosenFolder = '') {
  vi.resetAllMocks();
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', chosenFolder);
}

describe('findElectron', () => {
  it("takes the user's own Electron before any other", async () => {
    const folder = mkdtempSync(path.join(os.tmpdir(), 'electron-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const binary = path.join(folder, EXECUTABLE);
    mkdirSync(path.dirname(binary), { recursive: true });
    writeFileSync(binary, '');
    setUp(folder);
    for (const source of IN_ORDER) source.mockReturnValue('another');

    expect(await findElectron()).toBe(binary);
  });

  it('refuses a chosen folder that holds no Electron, and does not quietly use another', async () => {
    setUp('no-such-folder');
    for (const source of IN_ORDER) source.mockReturnValue('another');

    await expect(findElectron()).rejects.toThrow(/ELECTRON_OVERRIDE_DIST_PATH.*no-such-folder/);
  });

  it.each([
    ['an earlier download', 0],
    ['an earlier copy from conda-forge', 1],
    ["Electron's own download", 2],
    ['conda-forge', 3],
  ])('stops at %s when nothing before it has one', async (_, place) => {
    setUp();
    IN_ORDER.slice(place).forEach((source, later) => source.mockReturnValue(`source ${place + later}`));

    expect(await findElectron()).toBe(`source ${place}`);
    expect(IN_ORDER.map((source) => source.mock.calls.length > 0)).toEqual(
      [0, 1, 2, 3].map((n) => n <= place),
    );
  });

  it('goes on to conda-forge when the download fails', async () => {
    setUp();
    vi.mocked(downloadElectron).mockRejectedValue(new Error('no answer'));
    vi.mocked(fetchCondaElectron).mockReturnValue('from conda');

    expect(await findElectron()).toBe('from conda');
  });

  it('names the cause and what to do when every source fails', async () => {
    setUp();
    vi.mocked(downloadElectron).mockRejectedValue(new Error('no answer'));

    await expect(findElectron()).rejects.toThrow(/no answer.*ELECTRON_MIRROR.*ELECTRON_OVERRIDE_DIST_PATH/s);
  });
});
