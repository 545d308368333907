import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron } from '@playwright/test';
import { build } from 'vite';
import type { Row } from './Row';

/** Bundles a module, and runs the `measure` that it exports in a real window: 1280x720, drawn in software. */
export async function inElectron(module: URL): Promise<Row[]> {
  const scratch = mkdtempSync(path.join(os.tmpdir(), 'pentacade-bench-'));
  try {
    const bundle = path.join(scratch, 'bundle');
    const lib = { entry: fileURLToPath(module), name: 'bench', fileName: () => 'bench.js' };
    await build({
      configFile: false,
      logLevel: 'warn',
      build: { outDir: bundle, emptyOutDir: false, lib: { ...lib, formats: ['iife'] } },
    });
    return await runBundle(bundle, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function runBundle(bundle: string, profile: string): Promise<Row[]> {
  const app = await _electron.launch({
    executablePath: process.env.PENTACADE_ELECTRON,
    args: [path.join(import.meta.dirname, 'host.mjs'), `--user-data-dir=${profile}`],
  });
  try {
    const page = await app.firstWindow();
    for (const file of readdirSync(bundle)) {
      const source = { path: path.join(bundle, file) };
      await (file.endsWith('.css') ? page.addStyleTag(source) : page.addScriptTag(source));
    }
    return await page.evaluate<Row[]>('bench.measure()');
  } finally {
    await app.close();
  }
}
