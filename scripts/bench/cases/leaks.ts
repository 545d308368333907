import { listGames, type ListedGame, RealApp } from '../RealApp';
import type { Row } from '../Row';

const ROUNDS = 6;
const SOUNDS_END_MS = 5000;
const PLAY_MINUTES = 30;
const SCREEN_CHANGES = 200;
const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'Enter'];

/** A few stored scores, and whatever the engine compiles late. */
const FLAT_MEGABYTES = 1;

/** Each pair of buttons is two changes of screen. */
const VISITS = [
  ['High Scores', 'Main Menu'],
  ['Goals', 'Main Menu'],
  ['How to Play', 'Back'],
  ['Settings', 'Back'],
];

async function play(app: RealApp, { title }: ListedGame, seconds: number): Promise<void> {
  const { page } = app;
  const screen = (): Promise<string | null> => page.locator('body').getAttribute('data-screen');
  await page.getByRole('radio', { name: title }).check();
  await app.press('Play');
  for (let second = 0; second < seconds; second++) {
    // Enter also leads on from a title card, a name or Game Over.
    const key = (await screen()) === 'game' ? (KEYS[second % KEYS.length] ?? '') : 'Enter';
    await page.keyboard.down(key);
    if ((await screen()) === 'game') await page.keyboard.down('Space');
    await page.clock.runFor(1000);
    for (const held of [key, 'Space']) await page.keyboard.up(held);
  }
  while ((await screen()) !== 'main-menu') {
    await page.keyboard.press('Escape');
    if ((await screen()) === 'game') await app.press('End Run');
  }
}

async function playRound(app: RealApp, games: readonly ListedGame[]): Promise<void> {
  for (const game of games) await play(app, game, (PLAY_MINUTES * 60) / ROUNDS / games.length);
  for (let changes = 0; changes < SCREEN_CHANGES / ROUNDS; changes += 2 * VISITS.length)
    await app.press(...VISITS.flat());
}

/** Taken at Settings, since the Main Menu gains a Watch button with each score. */
async function census(app: RealApp): Promise<Record<string, number>> {
  const { page } = app;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await app.press('Settings');
  // Muting stops the music and, with the clock stopped, leaves the device running. It must be: a sound ends by the
  // device's own time, and a collected node is let go only as audio is rendered.
  await page.keyboard.press('KeyM');
  await page.waitForTimeout(SOUNDS_END_MS);
  for (let pass = 0; pass < 4; pass++) {
    await devtools.send('HeapProfiler.collectGarbage');
    await page.waitForTimeout(250);
  }
  const { metrics } = await devtools.send('Performance.getMetrics');
  await page.keyboard.press('KeyM');
  await app.press('Back');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

export function measure(): Promise<Row[]> {
  const games = listGames();
  return RealApp.withApp(['--seed', '1'], async (app) => {
    await app.stopClock();
    // One round first, in which every picture is baked.
    await playRound(app, games);
    const before = await census(app);
    for (let round = 0; round < ROUNDS; round++) await playRound(app, games);
    const after = await census(app);

    const growth = (what: string, metric: string, atMost: number, unit = '', scale = 1): Row => ({
      what: `30 minutes and 200 screens: growth in ${what}`,
      measured: ((after[metric] ?? NaN) - (before[metric] ?? NaN)) / scale,
      unit,
      reference: `from ${Number(((before[metric] ?? NaN) / scale).toFixed(1))} ${unit}`.trim(),
      target: { atMost },
    });
    return [
      growth('heap', 'JSHeapUsedSize', FLAT_MEGABYTES, 'MB', 1e6),
      growth('listeners', 'JSEventListeners', 0),
      growth('audio nodes', 'AudioHandlers', 0),
    ];
  });
}
