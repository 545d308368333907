import { expect, test } from 'vitest';
import { counter, TestApp } from '../testing/TestApp';

const climb = {
  id: 'climb',
  name: 'Climb',
  description: 'Count to the top.',
  isBigAdventure: true,
  hasDifficulties: true,
  hasTwoSeats: true,
  cast: {
    label: 'Climber',
    characters: [
      { id: 'goat', name: 'Goat', description: 'Steady.' },
      { id: 'hare', name: 'Hare', description: 'Quick.' },
      { id: 'yak', name: 'Yak', description: 'Strong.', openedBy: 'ledge' },
    ],
  },
};
const ledge = {
  id: 'ledge',
  mode: 'climb',
  title: 'Ledge',
  description: 'Reach 20.',
  isMet: ({ score }) => score >= 20,
};

async function launch(more = {}) {
  const setups: any[] = [];
  const game = {
    ...counter,
    rules: {
      ...counter.rules,
      modes: [...counter.rules.modes, climb],
      goals: [...counter.rules.goals, ledge],
      createWorld: (setup) => (setups.push(setup), counter.rules.createWorld(setup)),
    },
    look: {
      ...counter.look,
      helpTopics: [
        ...counter.look.helpTopics,
        { title: 'Rope', text: 'Hold {grip}.', mode: 'climb', drawPicture() {} },
      ],
    },
    actions: { ...counter.actions, grip: { label: 'Grip', keys: ['KeyG'], modes: ['climb'] } },
    startPicker: {
      label: 'Practise',
      open: (_context, exits) => ({
        name: 'picker',
        open: () => exits.play({ mode: 'climb', level: null, ranked: false }),
      }),
    },
  };
  const app = await TestApp.launch({ game, ...more });
  return { app, lastSetup: () => setups.at(-1) };
}

function finish(app: TestApp, points: number) {
  app.loseAfter(points);
  app.run(200);
  expect(app.screen).toBe('game-over');
}

test('a run starts with what was chosen, and the choices are there next time', async () => {
  const { app, lastSetup } = await launch();
  await app.press('Climb', 'Play', 'Hard', 'Hare', 'Start');
  expect(lastSetup().options).toMatchObject({ difficulty: 'hard', characters: ['hare'], seats: 1 });

  finish(app, 5);
  await app.press('Main Menu', 'Play');
  app.confirm('Hard');
  expect([app.screen, lastSetup().options.characters]).toEqual(['game', ['hare']]);
});

test('each difficulty has its own top ten, and the Main Menu shows the one last chosen', async () => {
  const { app } = await launch();
  await app.press('Climb', 'Play', 'Easy', 'Start');
  finish(app, 9);
  expect(app.text).toContain('Climb on Easy');
  await app.press('Main Menu', 'Play', 'Normal', 'Start');
  finish(app, 4);
  const { tables } = app.desktop.records.scores;
  expect(tables.map(({ difficulty, entries }) => [difficulty, entries.map(({ score }) => score)])).toEqual([
    ['easy', [9]],
    [undefined, [4]],
  ]);

  await app.press('Main Menu');
  expect(app.text).toContain('Top Ten: Normal');
  await app.press('High Scores');
  expect(app.text).toContain('Climb on Normal');
  await app.press('Previous difficulty');
  expect(app.text).toContain('Climb on Easy');
});

test('a goal opens a character, and is met in its own mode alone', async () => {
  const { app, lastSetup } = await launch();
  await app.press('Play');
  finish(app, 30);
  await app.press('Try Climb');
  expect(app.text).toContain('Yak is locked. Reach 20.');

  await app.press('Start');
  finish(app, 30);
  expect(() => app.frame.control('Try Climb')).toThrow();
  await app.press('Main Menu', 'Play', 'Yak', 'Start');
  expect(lastSetup().options.characters).toEqual(['yak']);
});

test('two join from the set-up screen, and each has a character', async () => {
  const { app, lastSetup } = await launch();
  await app.press(
    'Climb',
    'Play',
    'Two Players',
    'Player 1: Use the Keys',
    'Player 2: Use the Keys',
    'Start',
  );
  await app.press('Player 2: Hare', 'Start');
  expect(lastSetup().options).toMatchObject({ seats: 2, characters: ['goat', 'hare'] });
});

test('practice takes the difficulty and the character too', async () => {
  const { app, lastSetup } = await launch();
  await app.press('Climb', 'Play', 'Easy', 'Hare', 'Practise');
  expect(lastSetup()).toMatchObject({ ranked: false, options: { difficulty: 'easy', characters: ['hare'] } });
});

test('a launch goes straight into a run with its options', async () => {
  const options = { difficulty: 'hard', characters: ['hare'] };
  const { app, lastSetup } = await launch({ launch: { game: 'counter', mode: 'climb', options } });
  expect(app.screen).toBe('game');
  expect(lastSetup().options).toMatchObject(options);
});

test('a launch may name a locked character, whose runs are assisted and so cannot open it', async () => {
  const options = { characters: ['yak'] };
  const { app, lastSetup } = await launch({ launch: { game: 'counter', mode: 'climb', options } });
  expect(lastSetup().options).toMatchObject(options);
  expect(app.text).toContain('Yak is locked, so this run is assisted.');
  finish(app, 30);
  await app.press('Play Again');
  expect(app.desktop.playing.saves).toMatchObject([{ assisted: true, options }]);
  expect(app.desktop.records.scores.tables).toMatchObject([{ assisted: true }]);
});

test.each([[['Continue']], [['All Saves', 'Continue']]])(
  'the mode that was resumed by %j stays chosen',
  async (presses) => {
    const { app } = await launch();
    for (const start of [['Play'], ['Climb', 'Play', 'Start']]) {
      await app.press(...start);
      app.tap('Escape');
      await app.press('Save and Quit');
    }
    if (presses.length === 1) app.desktop.playing.saves.pop();
    await app.receive({ type: 'records-changed' });
    await app.press(counter.rules.modes[0].name, ...presses, 'Save and Quit');
    expect(app.frame.control('Climb').widget.element!.attributes!['aria-pressed']).toBe('true');
  },
);

test('Goals and How to Play open at the chosen mode’s own', async () => {
  const { app } = await launch();
  await app.press('Climb', 'Goals');
  expect([app.text.includes('Ledge'), app.text.includes('Century')]).toEqual([true, false]);
  expect(app.text).toContain('Ledge: Reach 20. Opens Yak.');
  await app.press('General');
  expect([app.text.includes('Ledge'), app.text.includes('Century')]).toEqual([false, true]);

  await app.press('Main Menu', 'How to Play');
  expect(app.text).toContain('Hold G.');
  await app.press('Next page');
  expect(app.text).toContain('Never press X.');
});
