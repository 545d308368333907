import fs from 'node:fs';
import { App } from './support/App';
import { expectAccessible } from './support/expectAccessible';
import { expect, test } from './support/test';

const level = (app: App, name: string) => app.page.getByRole('radio', { name, exact: true });
const takings = (app: App) => app.page.getByText(/^Takings/);

async function tap(app: App, keys: string) {
  for (const key of keys.split(' ')) await app.keyboard.press(key);
}

/** Presses the key until the control has the focus, as someone with no mouse must. */
async function reach(app: App, name: string, key = 'Tab') {
  for (let presses = 0; presses < 30; presses++) {
    if ((await app.page.evaluate(() => document.activeElement?.ariaLabel)) === name) return;
    await app.keyboard.press(key);
  }
  throw new Error(`${key} does not lead to ${name}.`);
}

async function use(app: App, name: string, key = 'Tab') {
  await reach(app, name, key);
  await app.keyboard.press('Enter');
}

test('a route is made by keyboard, is on the shelf after a restart, and a friend wins it in its rain', async ({
  launch,
  data,
}) => {
  const maker = await launch();
  await use(maker, 'Workshop');
  await expect(maker.button('New')).toBeFocused();
  await tap(maker, 'Enter');
  await expect(maker.button('Quiet Street')).toBeFocused();
  await tap(maker, 'Enter');
  await maker.expectScreen('route-editor');

  // The first fare goes, the taxi is carried to the left kerb, rain starts at once, and a new fare waits beside the taxi.
  await tap(maker, 'e x Home Space ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space');
  await tap(maker, '5 ArrowRight ArrowRight Space 2 ArrowLeft ArrowUp Space');
  await reach(maker, 'Metres of ride');
  await maker.keyboard.type('20');
  await use(maker, 'Umbrella');
  await expect(takings(maker)).toHaveText(/^Takings: 190.00 of 150. 3 fares, \+40.00 by rain/);
  await expectAccessible(maker);

  await use(maker, 'Settings');
  for (const [field, text] of Object.entries({ Target: '70', Traffic: '0', Name: 'Wet, Quick' })) {
    await reach(maker, field, field === 'Target' ? 'Shift+Tab' : 'Tab');
    await maker.keyboard.type(text);
  }
  await expectAccessible(maker);
  await tap(maker, 'Enter Control+s');
  await expect(maker.page.getByText('Wet, Quick', { exact: true })).toBeAttached();
  await maker.close();

  const app = await launch();
  const pack = data.pathOf('gift.pentacade-level');
  await app.answerDialogsWith(pack);
  await use(app, 'Workshop');
  await expect(level(app, 'Wet, Quick')).toHaveAccessibleDescription('Route by Player. Ready to play.');
  await use(app, 'Export');
  await expect(app.page.getByText('has been exported')).toBeAttached();
  await app.close();

  const friend = await App.launch(data.pathOf('friend'), []);
  await friend.stopClock();
  await friend.answerDialogsWith(pack);
  await friend.press('Workshop', 'Open File');
  await level(friend, 'Wet, Quick').press('Enter');

  await friend.expectScreen('game');
  await friend.run(1);
  await friend.hold('ArrowUp', 0.4);
  await friend.runUntilScreen('game-over', 10, 2);
  // In dry weather the fare would pay 40.00.
  await expect(friend.page.getByTestId('score')).toHaveText('70.00');
  await expect(friend.rows.filter({ hasText: 'Player' }).first()).toContainText('70.00');
  await friend.close();
  expect(friend.errors).toEqual([]);
});

test('by mouse alone: place, drag and erase, drive from up the road, and save the two files', async ({
  launch,
  data,
}) => {
  const app = await launch();
  const { mouse } = app.page;
  /** Through points that are given as shares of a control's width and height. */
  const drag = async (control: string, ...points: [number, number][]) => {
    const box = (await app.button(control).boundingBox())!;
    for (const [index, [x, y]] of points.entries()) {
      await mouse.move(box.x + x * box.width, box.y + y * box.height);
      if (index === 0) await mouse.down();
    }
    await mouse.up();
  };

  await app.chooseGame('Night Taxi');
  await app.press('Play', 'Route Editor');
  // By the game's screen of 1024x768, at the foot of the road: a taller window shows more above it.
  const road = (await app.button('Road').boundingBox())!;
  const length = (1024 * road.height) / road.width;
  const onRoad = (x: number, y: number): [number, number] => [x / 1024, 1 - (768 - y) / length];
  await drag('Road', onRoad(280, 400), onRoad(700, 500));
  await drag('Road', onRoad(700, 200), onRoad(280, 300));
  await app.press('Priority 1', 'Shield');
  await drag('Road', onRoad(480, 100));
  await app.press('Coin');
  await drag('Road', onRoad(400, 200), onRoad(600, 250));
  await mouse.down({ button: 'right' });
  await mouse.up({ button: 'right' });
  await app.press('Rain');
  await drag('Whole route', [0.5, 0.9], [0.5, 0.7]);
  await app.press('Settings', 'Target +100', 'Scenery', 'Done');
  await expect(takings(app)).toHaveText(/^Takings: 220.00 of 250/);
  await expect(app.button('Check')).toHaveAccessibleDescription(/30.00 short/);
  await app.press('Fare');
  await drag('Whole route', [0.8, 0.5]);
  await expect(app.button('Check')).toHaveAccessibleDescription(/^Ready to play/);

  await app.press('Drive From Here');
  await app.expectScreen('game');
  await app.press('Pause', 'Quit');
  await app.answerDialogsWith(data.pathOf('mine'));
  await app.press('Save As');
  await expect(app.page.getByText('My Route · mine', { exact: true })).toBeAttached();

  const linesOf = (file: string) =>
    fs
      .readFileSync(data.pathOf(`mine/${file}`), 'utf8')
      .trim()
      .split('\n');
  expect(linesOf('gameObjects.csv')).toEqual([
    '# target: 250',
    '# time: 60',
    '# scenery: old town',
    'TAXI,500,600',
    'DRIVER,500,600',
    'PASSENGER,700,500,1,280,200,1',
    'INVINCIBLE_POWER,480,100',
    'PASSENGER,700,-4400,2,700,400,0',
    'COIN,480,-8200',
    'PASSENGER,700,-9400,3,280,400,1',
    expect.stringMatching(/^PASSENGER,700,-17\d\d0,1,700,200,1$/),
  ]);
  expect(linesOf('gameWeather.csv').map((line) => line.split(',')[0])).toEqual(['SUNNY', 'RAINING', 'SUNNY']);
});
