import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { build } from 'vite';
import type { renderAll, Take } from './render';

declare const studio: { renderAll: typeof renderAll };

const VIEW = path.join(import.meta.dirname, '../../src/view');

/** The shell's folder of src/view, and that of each game that has sound. */
export const SOUND_FOLDERS = [
  'audio',
  ...readdirSync(VIEW).filter((folder) => existsSync(path.join(VIEW, folder, 'sound'))),
];

/** A real Electron with the game's sounds loaded, ready to render them. */
export class Studio {
  private constructor(
    private readonly app: ElectronApplication,
    private readonly page: Page,
    private readonly scratch: string,
  ) {}

  static async open(executablePath: string | undefined): Promise<Studio> {
    const scratch = mkdtempSync(path.join(os.tmpdir(), 'pentacade-studio-'));
    const entry = path.join(import.meta.dirname, 'render.ts');
    await build({
      configFile: false,
      logLevel: 'warn',
      build: {
        outDir: scratch,
        emptyOutDir: false,
        lib: { entry, name: 'studio', formats: ['iife'], fileName: () => 'studio.js' },
      },
    });
    const args = [path.join(import.meta.dirname, 'host.mjs'), `--user-data-dir=${scratch}`];
    const app = await _electron.launch({ executablePath, args });
    const page = await app.firstWindow();
    await page.addScriptTag({ path: path.join(scratch, 'studio.js') });
    return new Studio(app, page, scratch);
  }

  render(folder: string, { withAudio = false } = {}): Promise<Take[]> {
    return this.page.evaluate((args) => studio.renderAll(...args), [folder, withAudio] as const);
  }

  async close(): Promise<void> {
    await this.app.close();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
