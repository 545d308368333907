import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parseCommandLine } from './parseCommandLine';

const GAMES = [
  { id: 'galaga', title: 'Star Swarm', modes: ['arcade', 'classic'] },
  { id: 'taxi', title: 'Night Taxi', modes: ['shift'] },
];
const HERE = path.resolve('/players/kit');

const parse = (line: string, namesApp = false) =>
  parseCommandLine({ args: line.split(' ').filter(Boolean), namesApp, workingFolder: HERE }, GAMES);

test.each([
  '--game galaga --mode classic --seed 0 --data-dir data --profile Zoë map.txt',
  'map.txt --game=galaga --mode=classic --seed=0 --data-dir=data --profile=Zoë',
])('reads %s', (line) => {
  expect(parse(line)).toEqual({
    kind: 'play',
    launch: { game: 'galaga', mode: 'classic', seed: 0 },
    dataDir: path.join(HERE, 'data'),
    profile: 'Zoë',
    file: path.join(HERE, 'map.txt'),
  });
});

test("the app's own folder and other programs' switches are passed over", () => {
  const line =
    '--no-sandbox --inspect=0 --remote-debugging-port=0 . --disable-gpu --force-device-scale-factor=1.5 -psn_0_1';
  expect(parse(line, true)).toEqual({ kind: 'play', launch: {} });
});

test('a file may come as a URL', () => {
  const file = path.join(HERE, 'my map.txt');
  expect(parse(pathToFileURL(file).href)).toMatchObject({ file });
});

test('help and the version win over mistakes', () => {
  expect([parse('--gmae --help'), parse('--version --seed x')]).toEqual([
    { kind: 'help' },
    { kind: 'version' },
  ]);
});

test.each([
  ['--gmae galaga', 'There is no option --gmae. The options are --data-dir, --game,'],
  ['-game galaga', 'There is no option -game.'],
  ['--game pong', 'There is no game "pong". The games are galaga, taxi.'],
  ['--game', '--game needs one of galaga, taxi.'],
  ['--data-dir --game galaga', '--data-dir needs a folder.'],
  ['--data-dir=', '--data-dir needs a folder.'],
  ['--game galaga --mode shift', 'Star Swarm has no mode "shift". Its modes are arcade, classic.'],
  ['--mode shift', '--mode needs --game too.'],
  ['--profile', '--profile needs a name.'],
  ['--profile=\t', '--profile needs a name.'],
  ['--seed -1', 'from 0 to 4294967295, not "-1"'],
  ['--seed 1.5', 'not "1.5"'],
  ['--seed 4294967296', 'not "4294967296"'],
  ['my map.txt', 'Only one file can be opened'],
])('refuses %s', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

test('--two-players needs a mode that has two seats, or a file', () => {
  const games = [{ id: 'duel', title: 'Duel', modes: ['both', 'alone'], twoPlayerModes: ['both'] }];
  const launchOf = (line: string) =>
    (parseCommandLine({ args: line.split(' '), namesApp: false, workingFolder: HERE }, games) as any).launch;
  expect(launchOf('--game duel --two-players')).toEqual({ game: 'duel', twoPlayers: true });
  expect(launchOf('--two-players map.txt')).toEqual({ twoPlayers: true });
  expect(() => launchOf('--game duel --mode alone --two-players')).toThrow("Duel's alone is for one player");
  expect(() => launchOf('--two-players')).toThrow('needs --game or a file');
  expect(() => launchOf('--game duel --two-players=no')).toThrow('takes no value');
});

test('--difficulty and --character need a mode that has them', () => {
  const games = [
    {
      id: 'hill',
      title: 'Hill',
      modes: ['flat', 'climb'],
      difficultyModes: ['climb'],
      characters: { climb: ['goat', 'yak'] },
    },
  ];
  const launchOf = (line: string) =>
    (parseCommandLine({ args: line.split(' '), namesApp: false, workingFolder: HERE }, games) as any).launch;
  expect(launchOf('--game hill --mode climb --difficulty hard --character yak,goat').options).toEqual({
    difficulty: 'hard',
    characters: ['yak', 'goat'],
  });
  expect(launchOf('--game hill --difficulty normal').options).toEqual({ difficulty: 'normal' });
  expect(() => launchOf('--game hill --difficulty easy')).toThrow("Hill's flat has no difficulties");
  expect(() => launchOf('--game hill --character yak')).toThrow("Hill's flat has no characters");
  expect(() => launchOf('--game hill --mode climb --difficulty mild')).toThrow(
    'easy, normal, hard, not "mild"',
  );
  expect(() => launchOf('--game hill --mode climb --character ox')).toThrow('one of goat, yak');
  expect(() => launchOf('--difficulty hard')).toThrow('--difficulty needs --game too');
});
