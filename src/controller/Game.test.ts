import { describe, expect, test } from 'vitest';
import { replayToBytes } from '../model/records/replayFile';
import { recorded } from '../model/replay/testing/record';
import { Button } from '../view/widgets/Button';
import { slowed } from './testing/slowed';
import { counter, TestApp } from './testing/TestApp';

async function inGame(options = {}) {
  const app = await TestApp.launch(options);
  await app.press('Play');
  return app;
}

async function paused() {
  const app = await inGame();
  app.run(30);
  app.tap('Escape');
  return app;
}

async function atGameOver() {
  const app = await inGame();
  app.loseAfter(50);
  app.run(180);
  app.confirm('Name');
  return app;
}

describe('the Main Menu', () => {
  test('is the first screen, unless the launch names a game', async () => {
    expect((await TestApp.launch()).screen).toBe('main-menu');
    expect((await TestApp.launch({ launch: { game: 'counter' } })).screen).toBe('game');
  });

  test.each([
    ['High Scores', 'high-scores'],
    ['Goals', 'goals'],
    ['How to Play', 'how-to-play'],
    ['Settings', 'settings'],
  ])('leads to %s, and Esc leads back', async (button, screen) => {
    const app = await TestApp.launch();
    await app.press(button);
    expect(app.screen).toBe(screen);
    app.tap('Escape');
    expect(app.screen).toBe('main-menu');
  });

  test('Play starts a run, and Continue resumes a saved one, paused', async () => {
    const first = await paused();
    await first.press('Save and Quit');
    expect(first.screen).toBe('main-menu');

    const app = await TestApp.launch({ desktop: first.desktop });
    await app.press('Continue');
    app.run(10);
    expect([app.screen, app.score]).toEqual(['game', 30]);
    await app.press('Resume');
    app.run(10);
    expect(app.score).toBe(40);
  });

  test('Play over a save asks first, and a no changes nothing', async () => {
    const app = await paused();
    await app.press('Save and Quit', 'Play', 'Cancel');
    expect([app.screen, app.text]).toEqual(['main-menu', expect.stringContaining('score 30')]);
    await app.press('Play', 'Start New Game');
    expect([app.screen, app.score]).toEqual(['game', 0]);
  });
});

describe('the Game screen', () => {
  test('leads to Game Over three seconds after the end, or at once on Esc', async () => {
    const [patient, hasty] = [await inGame(), await inGame()];
    for (const app of [patient, hasty]) app.loseAfter(5);
    patient.run(179);
    expect(patient.screen).toBe('game');
    patient.run(1);
    hasty.tap('Escape');
    expect([patient.screen, hasty.screen]).toEqual(['game-over', 'game-over']);
  });

  test('End Run leads to Game Over, and Restart to a new run', async () => {
    const [ended, restarted] = [await paused(), await paused()];
    await ended.press('End Run');
    await restarted.press('Restart', 'Start New Game');
    expect([ended.screen, restarted.screen, restarted.score]).toEqual(['game-over', 'game', 0]);
  });

  test('is come back to, still paused, however deep the player went', async () => {
    const app = await paused();
    await app.press('Settings', 'Controls', 'Back');
    expect(app.screen).toBe('settings');
    await app.press('Back', 'How to Play', 'Back');
    app.run(10);
    expect([app.screen, app.score, app.frame.labels[0]]).toEqual(['game', 30, 'Resume']);
  });

  test('a fault in it leads to the Main Menu, with a message', async () => {
    const readInput = (_controls, { score }) => (score < 9 ? { add: 1 } : JSON.parse('{'));
    const app = await inGame({ game: { ...counter, readInput } });
    app.run(20);
    expect([app.screen, app.text]).toEqual(['main-menu', expect.stringContaining('stopped unexpectedly')]);
  });
});

describe('Game Over', () => {
  test.each([
    ['Play Again', 'game'],
    ['Main Menu', 'main-menu'],
    ['Watch Replay', 'replay'],
  ])('%s leads to %s', async (button, screen) => {
    const app = await atGameOver();
    await app.press(button);
    expect(app.screen).toBe(screen);
  });

  test('is come back to from its replay, and Esc then leads to the Main Menu', async () => {
    const app = await atGameOver();
    await app.press('Watch Replay', 'Back');
    expect([app.screen, app.frame.labels.includes('Back')]).toEqual(['game-over', false]);
    app.tap('Escape');
    expect(app.screen).toBe('main-menu');
  });
});

describe('High Scores', () => {
  test('leads to a replay and back, and to the Main Menu', async () => {
    const app = await atGameOver();
    await app.press('Main Menu', 'High Scores', 'Watch');
    expect(app.screen).toBe('replay');
    await app.press('Back');
    expect(app.screen).toBe('high-scores');
    await app.press('Main Menu');
    expect(app.screen).toBe('main-menu');
  });

  test('is forgotten once its replay is taken over', async () => {
    const app = await atGameOver();
    await app.press('Main Menu', 'High Scores', 'Watch', 'Take Over', 'Save and Quit');
    expect(app.screen).toBe('main-menu');
  });
});

test('a game that asks the name first does so between Play and the run', async () => {
  const app = await inGame({ game: { ...counter, asksNameFirst: true } });
  expect(app.screen).toBe('name-entry');
  await app.press('Start');
  expect(app.screen).toBe('game');
});

test('its big adventure starts at once, and asks at Game Over', async () => {
  const modes = [{ ...counter.rules.modes[0], isBigAdventure: true }];
  const app = await inGame({ game: { ...counter, rules: { ...counter.rules, modes }, asksNameFirst: true } });
  expect(app.screen).toBe('game');
  app.loseAfter(5);
  app.run(600);
  expect(app.frame.labels).toContain('Name');
});

describe('a trial from an editor with unsaved work', () => {
  const lobby = ({ frame, dialogs }, mode, exits) => {
    const tryOut = () => exits.play({ mode, level: null, ranked: false }, editor);
    const area = { x: 0, y: 0, width: 9, height: 9 };
    const actions = (leave) => [
      ['Cancel', () => {}],
      ['Discard', leave],
    ];
    const editor = {
      name: 'editor',
      open: () => frame.screen.show(() => ({ widgets: [new Button(area, 'Try', tryOut)] })),
      confirmLeaving: (leave) => dialogs.ask({ title: 'Save?', accent: '#fff', actions: actions(leave) }),
    };
    return editor;
  };

  async function inTrial() {
    const app = await inGame({ game: { ...counter, lobby } });
    await app.press('Try');
    app.run(5);
    return app;
  }

  test('leads back to it, from the pause menu and from Game Over', async () => {
    const app = await inTrial();
    app.tap('Escape');
    await app.press('Quit', 'Try');
    app.tap('Escape');
    await app.press('End Run', 'Play Again');
    app.tap('Escape');
    await app.press('End Run', 'Back');
    expect(app.screen).toBe('editor');
  });

  test('asks before the Main Menu or an opened file would lose the work, and only once', async () => {
    const app = await inTrial();
    app.tap('Escape');
    await app.press('End Run', 'Main Menu', 'Cancel');
    expect(app.screen).toBe('game-over');
    await app.openFile('a.pentacade', replayToBytes(recorded(9).toReplay('')));
    await app.press('Discard');
    expect(app.screen).toBe('replay');
    await app.press('Back');
    expect(app.screen).toBe('main-menu');
  });

  test('holds the window open until the player has answered, and asks once however often it is closed', async () => {
    const app = await inTrial();
    await app.receive({ type: 'closing' });
    await app.receive({ type: 'closing' });
    await app.press('Discard');
    expect(app.frame.labels[0]).toBe('Resume');
    await app.receive({ type: 'closing' });
    expect(app.desktop.calls).toEqual(['stay', 'stay', 'quit', 'close']);

    // The window may have stayed open after all.
    await app.receive({ type: 'closing' });
    expect(app.frame.labels).toContain('Discard');
  });

  test('lets the window close on an answer that comes while a write is still under way', async () => {
    const app = await inTrial();
    const answer = slowed(app.desktop, 'storeSettings');
    app.tap('KeyM');
    await app.receive({ type: 'closing' });
    await app.press('Discard');
    await answer();
    expect(app.desktop.calls).toEqual(['close']);
  });
});

test('with nothing to ask, closing the window saves the run and then lets it close', async () => {
  const app = await inGame();
  app.run(25);
  await app.receive({ type: 'closing' });
  expect(app.desktop.calls.slice(-2)).toEqual(['save', 'close']);
  expect((await TestApp.launch({ desktop: app.desktop })).text).toContain('score 25');
});
