import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { build } from 'vite';
import { modelLayout } from '../lib/modelLayout.mjs';

type Exports<Module> = { [Name in keyof Module]: (...args: never[]) => unknown };

/** One module of ours, bundled and loaded in a real Electron window, for work that needs a canvas or Web Audio. */
export class ModuleWindow<Module extends Exports<Module>> {
  private constructor(
    private readonly app: ElectronApplication,
    readonly page: Page,
    private readonly scratch: string,
  ) {}

  static async open<Module extends Exports<Module>>(module: URL): Promise<ModuleWindow<Module>> {
    const scratch = mkdtempSync(path.join(os.tmpdir(), 'pentacade-window-'));
    const outDir = path.join(scratch, 'bundle');
    const lib = { entry: fileURLToPath(module), name: 'loaded', fileName: () => 'module.js' };
    await build({
      configFile: false,
      define: { MODEL_LAYOUT: JSON.stringify(modelLayout()) },
      logLevel: 'warn',
      build: { outDir, emptyOutDir: false, minify: false, lib: { ...lib, formats: ['iife'] } },
    });

    const args = [path.join(import.meta.dirname, 'host.mjs'), `--user-data-dir=${scratch}`];
    const app = await _electron.launch({ executablePath: process.env.PENTACADE_ELECTRON, args });
    const page = await app.firstWindow();
    for (const file of readdirSync(outDir)) {
      const source = { path: path.join(outDir, file) };
      await (file.endsWith('.css') ? page.addStyleTag(source) : page.addScriptTag(source));
    }
    return new ModuleWindow(app, page, scratch);
  }

  /** Opens one for a piece of work, and closes it after. */
  static async use<Module extends Exports<Module>, Result>(
    module: URL,
    work: (bench: ModuleWindow<Module>) => Promise<Result>,
  ): Promise<Result> {
    const bench = await ModuleWindow.open<Module>(module);
    return work(bench).finally(() => bench.close());
  }

  /** Calls one of the module's exports. What goes in and comes out must be JSON. */
  call<Name extends keyof Module & string>(
    name: Name,
    ...args: Parameters<Module[Name]>
  ): Promise<Awaited<ReturnType<Module[Name]>>> {
    return this.page.evaluate(`loaded.${name}(...${JSON.stringify(args)})`);
  }

  async close(): Promise<void> {
    await this.app.close();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
