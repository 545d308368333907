import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { ALL_BUNDLES, build } from '../lib/bundles.mjs';

const ROOT = path.resolve(import.meta.dirname, '../..');

/** Start-up is over by then, so attaching the debugger cannot slow it. */
const UNDISTURBED_MS = 2500;

/** Linux counts a process's time in hundredths of a second. */
const CLOCK_TICK_MS = 10;

export interface ListedGame {
  readonly id: string;
  readonly title: string;
}

/** Asked of the built tool, since Node cannot import the games' pictures. */
export function listGames(): ListedGame[] {
  build(['cli']);
  return JSON.parse(execFileSync(process.execPath, ['dist/cli/main.js', 'games'], { encoding: 'utf8' }))
    .games;
}

/** The built app, or an empty window to set it against, started as a player would start it. */
export class RealApp {
  private constructor(
    private readonly child: ChildProcess,
    private readonly browser: Browser,
    readonly page: Page,
    /** By `Date.now()`. */
    readonly startedAt: number,
  ) {}

  /** Runs `work` on the app, started with these flags in a new data folder. */
  static withApp<Result>(flags: readonly string[], work: (app: RealApp) => Promise<Result>): Promise<Result> {
    build(ALL_BUNDLES);
    return RealApp.use((scratch) => [ROOT, '--data-dir', scratch, ...flags], work);
  }

  static withEmptyWindow<Result>(work: (app: RealApp) => Promise<Result>): Promise<Result> {
    const host = path.join(import.meta.dirname, 'emptyWindow.cjs');
    return RealApp.use((scratch) => [host, `--user-data-dir=${scratch}`], work);
  }

  private static async use<Result>(
    argumentsFor: (scratch: string) => string[],
    work: (app: RealApp) => Promise<Result>,
  ): Promise<Result> {
    const scratch = mkdtempSync(path.join(os.tmpdir(), 'pentacade-bench-'));
    const switches = ['--remote-debugging-port=0', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
    const startedAt = Date.now();
    const child = spawn(process.env.PENTACADE_ELECTRON ?? 'electron', [
      ...argumentsFor(scratch),
      ...switches,
    ]);
    let log = '';
    child.stderr.on('data', (text: Buffer) => (log += text.toString()));

    try {
      await sleep(UNDISTURBED_MS);
      while (!log.includes('ws://') && child.exitCode === null) await sleep(100);
      const address = /ws:\/\/127\.0\.0\.1\S+/.exec(log)?.[0];
      const browser = await chromium.connectOverCDP(address ?? 'Electron did not start');
      const [page] = browser.contexts().flatMap((context) => context.pages());
      if (page === undefined) throw new Error(`Electron opened no window.\n${log}`);
      return await work(new RealApp(child, browser, page, startedAt));
    } finally {
      child.kill();
      if (child.exitCode === null) await once(child, 'exit');
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  async press(...buttons: string[]): Promise<void> {
    for (const name of buttons) await this.page.getByRole('button', { name, exact: true }).first().click();
  }

  /** From here on, time passes in the page only through `page.clock`. The page starts again. */
  async stopClock(): Promise<void> {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
    await this.page.reload();
    await this.page.locator('body[data-screen]:not([aria-busy])').waitFor({ state: 'attached' });
  }

  /** An attached debugger keeps the page from ever seeing itself as hidden. */
  async detach(): Promise<void> {
    await this.browser.close();
  }

  /** Proportional set size, summed over every process. Linux only. */
  megabytes(): number {
    return this.sumOver('smaps_rollup', (text) => Number(/^Pss:\s+(\d+)/m.exec(text)?.[1]) / 1024);
  }

  /** The share of one core that all its processes use over a while. Linux only. */
  async percentOfCore(milliseconds: number): Promise<number> {
    const used = (): number =>
      this.sumOver('stat', (text) => {
        const [user = 0, system = 0] = text.split(') ').at(-1)?.split(' ').slice(11, 13).map(Number) ?? [];
        return (user + system) * CLOCK_TICK_MS;
      });
    const before = used();
    await sleep(milliseconds);
    return (100 * (used() - before)) / milliseconds;
  }

  private sumOver(file: string, amountIn: (text: string) => number, pid = this.child.pid): number {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    const own = amountIn(readFileSync(`/proc/${pid}/${file}`, 'utf8'));
    return children.reduce((sum, child) => sum + this.sumOver(file, amountIn, Number(child)), own);
  }
}
