import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DASH, sprinter, TALLY } from '../../model/pentathlon/testing/sprints';
import { savedRunSchema } from '../../model/records/SavedRun';
import { scorecardToBytes } from '../../model/records/Scorecard';
import { FakeDesktop } from '../testing/FakeDesktop';
import { slowed } from '../testing/slowed';
import { counter, listingOf, TestApp } from '../testing/TestApp';

/** Each tick counts 1, or 2 while F is held. */
const gameOf = (id: string, events) => ({
  ...counter,
  rules: sprinter(id, events),
  look: {
    ...counter.look,
    id,
    createView: () => ({ advance() {}, draw: (_context, _world, { ghost }) => (ghostDrawn = ghost) }),
  },
  actions: { ...counter.actions, fast: { label: 'Fast', keys: ['KeyF'] } },
  readInput: (controls) => ({ ...counter.readInput(controls), add: controls.held('fast') ? 2 : 1 }),
});
const listings = [gameOf('a', [TALLY]), gameOf('b', [DASH]), gameOf('none', [])].map(listingOf);
let ghostDrawn: any;

const COUNT_IN = 180;
const OUTRO = 90;

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 31, 12) }));
afterEach(() => void vi.useRealTimers());

async function openPentathlon(desktop = new FakeDesktop()) {
  const app = await TestApp.launch({ listings, desktop });
  await app.press('Pentathlon');
  return app;
}

function finishEvent(app: TestApp, isFast = false) {
  if (isFast) app.key('keydown', 'KeyF');
  for (let tick = 0; app.screen === 'event' && tick < COUNT_IN + 1200 + OUTRO + 2; tick++) app.run(1);
  app.key('keyup', 'KeyF');
  expect(app.screen).toBe('standings');
}

async function playDay(app: TestApp, isFast = false) {
  while (app.frame.labels.includes('Start')) {
    await app.press('Start');
    finishEvent(app, isFast);
  }
}

const tableOf = (app: TestApp) =>
  (app.frame.screen.scene.widgets.find(({ element }) => element?.tag === 'table') as any)?.options.rows.map(
    ({ name, score, details }) => `${name} ${score} ${details}`.trim(),
  ) ?? [];

test('an event lists no key that it forbids, before it or during it', async () => {
  const keysListed = async (event) => {
    const app = await TestApp.launch({ listings: [listingOf(gameOf('a', [event]))] });
    await app.press('Pentathlon', 'Play');
    const before = app.text.includes('Fast');
    await app.press('Start');
    return [before, app.text.includes('Fast')];
  };
  expect(await keysListed(TALLY)).toEqual([true, true]);
  expect(await keysListed({ ...TALLY, forbids: ['fast'] })).toEqual([false, false]);
});

describe('a day', () => {
  test('ranks only the first try, keeps a streak, and touches no save, score or progress', async () => {
    const app = await openPentathlon();
    await app.press('Play');
    await playDay(app);
    await app.press('Copy Result', 'Done', 'Play Unranked');
    await playDay(app, true);
    expect(app.text).toContain('1. Player: 1950');
    expect(app.desktop.clipboard).toBe(
      'Pentacade Pentathlon 2030-01-31\n1400 points\n🥈 700 A: Tally\n🥈 700 B: Dash',
    );
    expect([app.desktop.calls, app.desktop.playing.progress]).toEqual([[], {}]);

    vi.setSystemTime(new Date(2030, 1, 1, 0, 1));
    const next = await openPentathlon(app.desktop);
    await next.press('Play');
    await playDay(next);
    await next.press('Done', 'Previous month', '31 January');
    expect([tableOf(next), next.text.includes('Streak: 2 days')]).toEqual([['Player 1400'], true]);
    await next.press('30 January', 'Play Unranked');
    await playDay(next);
    await next.press('Done');
    expect(tableOf(next)).toEqual([]);
  });

  test('gives no second try to a Play that comes before the logbook has been read', async () => {
    const first = await openPentathlon();
    await first.press('Play');
    await playDay(first);

    const answer = slowed(first.desktop, 'readLogbooks');
    const app = await openPentathlon(first.desktop);
    await app.press('Play', 'Play');
    await answer();
    await playDay(app, true);
    await app.press('Done');
    expect(tableOf(app)).toEqual(['Player 1400']);
  });

  test('that is left in the middle of an event goes on from that tick, and gives no second try', async () => {
    const app = await openPentathlon();
    await app.press('Play', 'Start');
    app.run(COUNT_IN);
    app.hold('KeyF', 100);
    const reached = app.score;
    await app.receive({ type: 'closing' });

    const later = await openPentathlon(app.desktop);
    expect(tableOf(later)).toEqual(['Player 0 Unfinished']);
    await later.press('Continue', 'Start');
    expect([later.score, reached]).toEqual([200, 200]);
    later.tap('Escape');
    expect(later.frame.labels).not.toContain('Retry');
    await later.press('End Event');
    await playDay(later);
    await later.press('Done');
    expect(tableOf(later)).toEqual(['Player 833']);
  });

  test('with no medal says how far short of one it fell', async () => {
    const app = await openPentathlon();
    await app.press('Play');
    for (const _ of ['a', 'b']) {
      await app.press('Start');
      app.tap('Escape');
      await app.press('End Event');
    }
    expect(app.text).toMatch(/0\npoints: 800 short of bronze[^]*Bronze: 800\nSilver: 1400\nGold: 2000/);
  });

  test('that has not come shows no events and cannot be played', async () => {
    const app = await openPentathlon();
    await app.press('Next month');
    expect([
      app.text.includes('Tally'),
      app.frame.labels.filter((label) => label.startsWith('Play')),
    ]).toEqual([false, []]);
  });

  test('at a lower speed is marked as assisted, and invincibility is not lent to it', async () => {
    const desktop = new FakeDesktop();
    await desktop.storeProfile('first', { settings: { speedPercent: 50, invincible: true } });
    const app = await openPentathlon(desktop);
    await app.press('Play');
    for (const _ of ['a', 'b']) {
      await app.press('Start');
      app.run(2 * COUNT_IN + 4);
      app.tap('KeyX');
      finishEvent(app);
    }
    await app.press('Done');
    expect(tableOf(app)).toEqual([expect.stringMatching(/^Player \d Assisted$/)]);
  });
});

describe("a friend's file", () => {
  async function exported() {
    const app = await openPentathlon();
    await app.desktop.renameProfile('first', '<b>Zoë');
    await app.receive({ type: 'records-changed' });
    await app.press('Play');
    await playDay(app);
    await app.press('Export');
    return app.desktop.exportedCards[0];
  }

  test('is checked, entered once, and raced as the ranked try', async () => {
    const bytes = scorecardToBytes(await exported());
    const app = await TestApp.launch({ listings });
    await app.openFile('day.pentacade', bytes);
    await app.openFile('renamed.txt', bytes);
    expect(tableOf(app)).toEqual(['<b>Zoë 1400 Checked']);
    await app.press('Race', 'Start');
    app.run(COUNT_IN);
    app.hold('KeyF', 60);
    expect([app.text.includes('Ahead of <b>Zoë by 60'), Math.ceil(ghostDrawn.x)]).toEqual([true, 60]);
    finishEvent(app, true);
    await playDay(app, true);
    await app.press('Done');
    expect(tableOf(app)).toEqual(['Player 1950', '<b>Zoë 1400 Checked']);
  });

  test.each([
    [
      (card) => scorecardToBytes({ ...card, score: 2400 }),
      'day.pentacade is not what it claims: its score is given as 2400',
    ],
    [
      (card) => scorecardToBytes(card).slice(0, -20),
      'day.pentacade cannot be opened: it is damaged or cut short',
    ],
  ])('is refused if it has been changed: %#', async (change, message) => {
    const app = await TestApp.launch({ listings });
    await app.openFile('day.pentacade', change(await exported()));
    expect([app.screen, app.text.includes(message), app.desktop.logbooks]).toEqual(['main-menu', true, {}]);
  });
});

test('an event alone is retried with one key, against the best ghost, and its medal outlasts a restart', async () => {
  const app = await openPentathlon();
  await app.press('Events', 'B', 'Start');
  finishEvent(app);
  expect(app.text).toMatch(/Silver!\n700\npoints\n5.00 seconds\nYour best yet!/);
  app.tap('KeyR');
  app.run(54 + 90);
  app.tap('KeyR');
  app.run(1 + 54);
  app.hold('KeyF', 60);
  expect([app.score, app.text.includes('Ahead of Player by 1.0 s')]).toEqual([120, true]);
  finishEvent(app, true);

  const later = await openPentathlon(app.desktop);
  const answer = slowed(later.desktop, 'readReplay');
  await later.press('Events', 'B', 'Race Best', 'Back');
  await answer();
  expect(later.screen).toBe('pentathlon');
  await later.press('Events', 'B', 'Race Best');
  finishEvent(later);
  expect(later.text).toContain("1. Player's ghost: 950\n2. Player: 700");
  expect(later.text).not.toContain('Your best yet!');
});

test('a race says in words when the ghost never got so far, and counts down to the best medal in reach', async () => {
  const app = await TestApp.launch({ game: gameOf('b', [DASH]) });
  await app.press('Pentathlon', 'Party', 'Start', 'Start');
  app.run(COUNT_IN + 20);
  app.tap('Escape');
  await app.press('End Event', 'Start');
  app.run(COUNT_IN + 60);
  expect(app.text).toContain('Past where Player got\n');
  expect(app.text).toContain(`Gold within: ${Math.ceil(DASH.medals.gold - 1)} s`);
});

test('Esc closes a game’s own panel in an event, as in a run, before it pauses', async () => {
  let isOpen = true;
  const game = gameOf('a', [TALLY]);
  const panel = { revision: 1, dismissal: { add: 50 }, compose: () => ({ widgets: [] }) };
  game.look.createView = () => ({ advance() {}, draw() {}, overlay: () => (isOpen ? panel : null) });
  const app = await TestApp.launch({ game });
  await app.press('Pentathlon', 'Play', 'Start');
  app.run(COUNT_IN);
  app.tap('Escape');
  isOpen = false;
  app.run(1);
  expect([app.score, app.frame.labels.includes('Resume')]).toEqual([50, false]);
  app.tap('Escape');
  expect(app.frame.labels).toContain('Resume');
});

test('a party takes turns, the leader first and each with their own keys, and ends on a podium', async () => {
  const desktop = new FakeDesktop();
  await desktop.addProfile('Kit');
  await desktop.storeProfile('p1', {
    settings: {
      bindings: {
        a: { fast: { keys: ['KeyK', null, null], buttons: [] } },
        b: { fast: { keys: ['KeyK', null, null], buttons: [] } },
      },
    },
  });
  const app = await openPentathlon(desktop);
  await app.press('Party', 'Guest 1', 'Start');
  const turns: string[] = [];
  while (app.frame.labels.includes('Start')) {
    const name = /(.+)'s turn/.exec(app.text)![1]!;
    turns.push(name);
    await app.press('Start');
    finishEvent(app, name !== 'Guest 1');
  }
  expect(turns).toEqual(['Kit', 'Player', 'Guest 1', 'Player', 'Kit', 'Guest 1']);
  expect(app.text).toContain('Place 2: Kit\nWinner: Player\nPlace 2: Guest 1');
  expect(
    Object.entries<any>(desktop.logbooks).map(([id, { days, bests }]) => [id, days.length, bests.length]),
  ).toEqual([
    ['p1', 0, 2],
    ['first', 0, 2],
  ]);
});

describe('an ordinary run', () => {
  async function afterRun() {
    const app = await TestApp.launch({ listings });
    await app.press('Play');
    app.loseAfter(100);
    app.run(200);
    app.confirm('Name');
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5000);
    return app;
  }
  afterEach(() => void vi.restoreAllMocks());

  test('is raced on the same seed, and the ghost changes nothing in its result', async () => {
    const app = await afterRun();
    await app.press('Same Seed');
    app.run(50);
    expect([app.text.includes('Level with Player'), Math.ceil(ghostDrawn.x)]).toEqual([true, 50]);
    app.loseAfter(50);
    const [alone, raced] = [...app.desktop.replays.values()];
    expect((raced ?? alone).result).toEqual(alone.result);
    expect(app.desktop.scores.tables[0].entries.map(({ score }) => score)).toEqual([100, 100]);
  });

  test('is raced from High Scores and from its replay, and the lead goes on once the ghost has ended', async () => {
    const app = await afterRun();
    await app.press('Main Menu', 'High Scores', 'Race Best');
    app.run(136);
    expect([app.text.includes('Ahead of Player by 35'), ghostDrawn]).toEqual([true, null]);
    app.tap('Escape');
    await app.press('End Run');
    expect(app.text).toContain("Player's ghost: 100");
    app.confirm('Name');
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5000);
    await app.press('Watch Replay', 'Race');
    app.run(1);
    expect([app.screen, app.text.includes('Level with Player')]).toEqual(['game', true]);
  });

  test('that is saved in a race goes on beside its ghost, even once the replay is gone, and restarts against it', async () => {
    const app = await afterRun();
    await app.press('Same Seed');
    app.hold('KeyF', 30);
    await app.receive({ type: 'closing' });
    app.desktop.replays.clear();
    app.desktop.playing.saves = app.desktop.playing.saves.map((save) => savedRunSchema.parse(save));

    const later = await TestApp.launch({ listings, desktop: app.desktop });
    await later.press('Continue');
    expect([later.text.includes('Ahead of Player by 30'), ghostDrawn.x]).toEqual([true, 30]);
    await later.press('Restart', 'Start New Game');
    expect(later.text).toContain('Level with Player');
    later.tap('Escape');
    await later.press('End Run');
    expect(later.text).toContain("Player's ghost: 100");
  });

  test('takes a typed seed, and says what is wrong with a bad one', async () => {
    const app = await afterRun();
    await app.press('Type a Seed');
    app.type('Seed', '4294967296');
    await app.press('Play');
    expect(app.text).toContain('A seed is a whole number from 0 to 4294967295.');
    app.type('Seed', ' 1,２３４,567 ');
    await app.press('Play');
    expect([app.screen, app.desktop.playing.saves[0].seed]).toEqual(['game', 1_234_567]);
  });
});
