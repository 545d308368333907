// Seats, through the whole controller.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { AXIS, inputOf } from '../../model/core/inputSchema';
import { inputOfSeat, SEATS } from '../../model/core/seats';
import { SnapshotCodec } from '../../model/core/SnapshotCodec';
import { verifyReplay } from '../../model/replay/verifyReplay';
import { PAD } from '../input/codes';
import { MOVE_ACTIONS } from '../input/movement';
import { FakePad } from '../testing/FakePad';
import { counter, TestApp } from '../testing/TestApp';

const IDLE = { move: 0 };

/** Each seat scores how far it has walked to the right. */
class Walk {
  level = 1;
  outcome = 'playing';
  places: number[];

  constructor(seats) {
    this.places = Array(seats).fill(0);
  }

  get score() {
    return this.places.reduce((sum, place) => sum + place);
  }

  get summary() {
    const resultOf = (score, seat) => ({ score, note: '', isWinner: score > this.places[1 - seat]! });
    return {
      reason: 'Walked.',
      figures: [],
      ...(this.places.length === 2 && {
        seats: this.places.map(resultOf),
        isDraw: this.places[0] === this.places[1],
      }),
    };
  }

  step(input) {
    if (input.endRun) this.outcome = 'lost';
    this.places = this.places.map((place, seat) => place + inputOfSeat(input, SEATS[seat]!, IDLE).move);
    latest = this.places;
    return [];
  }

  snapshot() {
    return codec.encode(this);
  }
}

const codec = new SnapshotCodec({ Walk });
let latest: number[];

const game = {
  ...counter,
  rules: {
    ...counter.rules,
    modes: [{ id: 'up', name: 'Up', description: '', hasTwoSeats: true }],
    idleInput: IDLE,
    inputSchema: inputOf({ move: AXIS }),
    goals: [{ id: 'one', title: 'One', description: '', isMet: ({ score }) => score > 0 }],
    createWorld: ({ options }) => new Walk(options.seats),
    restoreWorld: (snapshot) => codec.decode(snapshot, Walk),
    createAutopilot: () => ({ decide: () => IDLE }),
  },
  actions: {
    left: MOVE_ACTIONS.left,
    right: { ...MOVE_ACTIONS.right, keys: ['ArrowRight', 'KeyD', 'Mouse0'] },
  },
  readInput: (controls) => ({ move: controls.stick('right') === null ? controls.axis('left', 'right') : 1 }),
};

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

async function joining(options = {}) {
  const app = await TestApp.launch({ game, ...options });
  await app.press('Two Players');
  return app;
}

async function onKeyboard(options = {}) {
  const app = await joining(options);
  app.tap('KeyW');
  app.tap('ArrowUp');
  await app.press('Start');
  return app;
}

async function onPads() {
  const app = await joining();
  const pads = [new FakePad(app.window), new FakePad(app.window)];
  for (const pad of pads) pad.tap(PAD.a);
  await app.press('Start');
  return { app, pads };
}

function holdPad(app: TestApp, pad: FakePad, ticks: number) {
  pad.set(PAD.right, true);
  app.run(ticks);
  pad.set(PAD.right, false);
}

describe('each moves by their own device alone', () => {
  test('on the halves of one keyboard', async () => {
    const app = await onKeyboard();
    app.hold('KeyD', 5);
    app.hold('ArrowRight', 8);
    expect(latest).toEqual([5, 8]);
  });

  test('on two pads, also when both hold one button, and with their own sticks', async () => {
    const { app, pads } = await onPads();
    pads[0]!.set(PAD.right, true);
    holdPad(app, pads[1]!, 5);
    app.hold('KeyD', 3);
    expect(latest).toEqual([8, 5]);
    pads[0]!.set(PAD.right, false);
    pads[1]!.move(2, 0.5, 1);
    app.run(2);
    expect(latest).toEqual([8, 7]);
  });

  test('on a pad and the whole keyboard, whose keys do not park the pad’s stick', async () => {
    const app = await joining();
    const pad = new FakePad(app.window);
    pad.tap(PAD.x);
    app.tap('Enter');
    await app.press('Start');
    pad.move(2, 0.5, 1);
    app.hold('KeyD', 2);
    app.hold('ArrowRight', 3);
    expect(latest).toEqual([5, 5]);
  });

  test('the mouse goes with the left half, until it is swapped', async () => {
    vi.stubGlobal('Element', class {});
    for (const [presses, places] of [
      [['Start'], [1, 0]],
      [
        ['Swap the Mouse', 'Start'],
        [0, 1],
      ],
    ]) {
      const app = await joining();
      await app.press('Player 1: Use the Keys', 'Player 2: Use the Keys', ...(presses as string[]));
      app.window.dispatchEvent(Object.assign(new Event('pointerdown'), { button: 0, pointerType: 'mouse' }));
      app.window.dispatchEvent(Object.assign(new Event('mousedown'), { button: 0 }));
      app.run(1);
      expect(latest).toEqual(places);
    }
    vi.unstubAllGlobals();
  });
});

describe('joining', () => {
  test('needs both, and Esc frees a seat before it leaves', async () => {
    const app = await joining();
    app.tap('KeyW');
    app.tap('Space');
    await app.press('Start');
    expect([app.screen, app.text]).toEqual(['join', expect.stringContaining('Player 2: press a button')]);
    app.tap('Escape');
    expect(app.text).toContain('Player 1: press a button');
    app.tap('Escape');
    expect(app.screen).toBe('main-menu');
  });

  test('is not offered by a mode for one', async () => {
    expect((await TestApp.launch()).frame.labels).not.toContain('Two Players');
  });

  test('each picks a profile, never the other’s, and plays with its bindings and is credited in it', async () => {
    const { desktop } = await TestApp.launch();
    await desktop.addProfile('Bo');
    await desktop.storeProfile('p1', {
      settings: { bindings: { counter: { right: { keys: [], buttons: [PAD.y] } } } },
    });
    await desktop.switchProfile('first');
    const app = await joining({ desktop });
    const pad = new FakePad(app.window);
    app.tap('KeyW');
    for (const button of [PAD.a, PAD.right, PAD.right, PAD.right]) pad.tap(button);
    await app.press('Start');
    pad.set(PAD.y, true);
    app.run(4);
    app.tap('Escape');
    await app.press('End Run');

    expect(desktop.scores.tables).toMatchObject([{ seats: 2, entries: [{ name: 'Player & Bo', score: 4 }] }]);
    expect(app.text).toContain('Player 2 Wins!');
    const earned = { bests: {}, goals: {}, totals: { runs: 1, ticks: 5, Counted: 4 } };
    expect(desktop.players.map(({ progress }) => progress.counter)).toEqual([earned, earned]);
  });
});

test('the seat that is still free names the half of the keyboard that is', async () => {
  const app = await TestApp.launch({ game });
  await app.press('Two Players');
  app.tap('ArrowUp');
  expect(app.text).toContain('Player 2: press a button\nOn the keyboard, any of: W, A, S, D.');
});

test('a drawn match is headed as one', async () => {
  const app = await onKeyboard();
  app.tap('Escape');
  await app.press('End Run');
  expect(app.text).toContain('A Draw!');
});

test('on one keyboard, neither is told of a key that the mode has no use for', async () => {
  const bomb = { label: 'Bomb', keys: ['KeyX'], halves: ['KeyE', 'Slash'], modes: ['other'] };
  const app = await onKeyboard({ game: { ...game, actions: { ...game.actions, bomb } } });
  expect(app.text).toContain('Move: A, D.');
  expect(app.text).not.toContain('Bomb');
});

test('unplugging a pad pauses, and any free device can take the seat, but not the other player’s', async () => {
  const { app, pads } = await onPads();
  app.run(1);
  pads[1]!.unplug();
  pads[0]!.tap(PAD.x);
  await app.press('Cancel', 'Resume');
  expect(app.text).toContain('Player 2, press a button');
  app.tap('KeyQ');
  await app.press('Resume');
  app.hold('ArrowRight', 3);
  holdPad(app, pads[0]!, 2);
  expect(latest).toEqual([2, 3]);
});

test('a launch for two splits the keyboard, and a pad takes the half that nobody has touched', async () => {
  const app = await TestApp.launch({ game, launch: { game: 'counter', twoPlayers: true } });
  app.hold('KeyD', 2);
  holdPad(app, new FakePad(app.window), 3);
  app.hold('ArrowRight', 4);
  expect(latest).toEqual([6, 3]);
});

test('a run for two has its own save and table, and is rewound, continued, replayed and verified as any other', async () => {
  const first = await onKeyboard();
  first.hold('ArrowRight', 30);
  first.tap('Escape');
  await first.press('Save and Quit', 'Play');
  first.hold('ArrowRight', 7);
  first.tap('Escape');
  await first.press('End Run');
  await first.desktop.storeProfile('first', { settings: { hasSeenRewindWarning: true } });

  const app = await TestApp.launch({ game, desktop: first.desktop });
  expect(app.text).toContain('Saved: Up for two, score 30');
  await app.press('Continue');
  app.tap('KeyW');
  app.tap('ArrowUp');
  await app.press('Resume');
  app.key('keydown', 'KeyD');
  app.hold('KeyR', 16);
  app.key('keyup', 'KeyD');
  app.tap('Escape');
  await app.press('End Run');
  expect(latest).toEqual([1, 30]);

  const [alone, together] = app.desktop.scores.tables;
  expect([alone.seats, alone.entries[0].score, together]).toMatchObject([
    undefined,
    7,
    { seats: 2, assisted: true },
  ]);
  expect(verifyReplay(game.rules, app.desktop.replays.get(together.entries[0].replay)).differences).toEqual(
    [],
  );
  await app.press('Main Menu', 'High Scores', 'Two Players', 'Assisted', 'Watch');
  expect(app.text).toContain('Player & Guest');
});

test('Play Again keeps the seats, and Play from the Main Menu is for one again', async () => {
  const app = await onKeyboard();
  app.tap('Escape');
  await app.press('End Run', 'Play Again');
  app.hold('ArrowRight', 2);
  expect(latest).toEqual([0, 2]);
  app.tap('Escape');
  await app.press('Save and Quit', 'Play');
  app.hold('ArrowRight', 2);
  expect(latest).toEqual([2]);
});
