import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read, sourceOf, textOf } from '../testing/play';
import { formatMap } from './formatMap';
import { mapReader } from './mapReader';
import { parseMap } from './parseMap';
import { readSettings } from './settings';

const CLEAN = `13 13 13 13 13 13 13
13 16 -1  4 -1 18 13
13 -1 14 14 14 -1 13
13  0 -1 -1 -1 17 13
`;
const partedBy = (separator) => CLEAN.replace(/ +/g, separator);
const eachCell = (spell, separator = ' ') => partedBy(separator).replace(/-?\d+/g, spell);
const settingsOf = (text) => readSettings(parseMap(text + CLEAN, 'map.txt').comments).settings;

test('a map is a rectangle of whitespace-separated whole numbers, a row a line', async () => {
  const opened = await read(CLEAN);
  expect(opened.facts()).toEqual({ width: 7, height: 4, monsters: 1, targets: 1, stepsToTargets: [4] });
  expect([opened.level.name, opened.warnings]).toEqual(['map', []]);
});

test.each(
  Object.entries({
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'no last line end': CLEAN.trim(),
    BOM: `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'UTF-16, big-endian, with no BOM': Buffer.from(CLEAN, 'utf16le').swap16(),
    tabs: partedBy('\t'),
    commas: partedBy(','),
    'commas and spaces': partedBy(', '),
    semicolons: partedBy(';'),
    'no-break spaces': partedBy('\u00a0'),
    'zero-padded numbers': eachCell((cell) => (cell === '-1' ? '-01' : cell.padStart(3, '0'))),
    'decimal points': eachCell((cell) => `${cell}.000`),
    'decimal commas': eachCell((cell) => `${cell},0`, ';'),
    'quoted cells': eachCell((cell) => `"${cell}"`, ','),
    'a typographic minus': CLEAN.replaceAll('-', '−'),
    'blank lines': `\n \n${CLEAN.replaceAll('\n', '\n\n')}`,
    "a spreadsheet's empty rows and columns": `sep=,\n,,,\n${partedBy(',').replace(/^(.+)$/gm, ',$1,,')},,,\n`,
    comments: `# mine\n${CLEAN.replace('\n', ' # the top\n')}# author: Ada\n`,
    'an end-of-file mark': `${CLEAN}\x1a`,
  }),
)('%s reads the same, and shares the top ten', async (_variant, content) => {
  const [opened, clean] = await Promise.all([read(content), read(CLEAN)]);
  expect([opened.level.key, opened.facts(), opened.warnings]).toEqual([clean.level.key, clean.facts(), []]);
});

test('other cells or other rules make another top ten, but another name does not', async () => {
  const texts = [
    CLEAN,
    `# name: Mine\n# target-ticks: 20\n${CLEAN}`,
    `# race\n${CLEAN}`,
    CLEAN.replace(' 4', '12').replace(' 0', ' 1'),
  ];
  const [clean, ...others] = await Promise.all(texts.map(async (text) => (await read(text)).level.key));
  expect(others.map((key) => key === clean)).toEqual([true, false, false]);
});

test.each([
  [
    'a short row',
    CLEAN.replace(' 17 13', ' 17'),
    /line 4, column 7: this row is ragged: it has 6 cells, but line 1 has 7/,
  ],
  ['a long first row', `\n13 ${CLEAN}`, /line 2, column 8: this row is ragged/],
  ['an unknown code', CLEAN.replace(' 4', '24'), /line 2, column 4: "24" is an unknown code/],
  ['a code that a byte would wrap', CLEAN.replace(' 4', '260'), /line 2, column 4: "260" is an unknown code/],
  ['a fraction', CLEAN.replace(' 4', '4.5'), /line 2, column 4: "4.5" is not a whole number/],
  ["a spreadsheet's error", CLEAN.replace('13', '#REF!'), /line 1, column 1: "#REF!" is not a number/],
  ['a title', `My map\n${CLEAN}`, /line 1, column 1: "My" is not a number.*starts with #/],
  ['an empty cell', partedBy(',').replace(',4,', ',,'), /line 2, column 4: this cell is empty/],
  ['an empty first cell', partedBy(',').replace('13,16', ',16'), /line 2, column 1: this cell is empty/],
  ['a missing player', CLEAN.replace('16', '-1'), /the map has no player/],
  ['a second player', `# two\n${CLEAN.replace('17', '16')}`, /line 5, column 6: this is a second player/],
  ['no target', CLEAN.replace('18', '-1'), /the map has no target/],
  ['a target that cannot be reached', textOf('P.#. T#.T'), /line 2, column 4: this target cannot be reached/],
  [
    'a target behind a wall that plugs its lane',
    textOf('P.-.T'),
    /line 1, column 5: this target cannot be reached/,
  ],
  [
    'a target behind a moving wall with no room to move',
    textOf('P|T'),
    /column 3: this target cannot be reached/,
  ],
  [
    'a bad setting',
    `\n# par: soon\n${CLEAN}`,
    /line 2: par is "soon", but must be a whole number of seconds/,
  ],
  ['a bad season', `# season: wet\n${CLEAN}`, /line 1: season is "wet"/],
  ['nothing', '# name: Empty\n', /the map is empty/],
  [
    'a picture',
    Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82),
    /not a text file/,
  ],
  ['513 columns', textOf(`PT${'.'.repeat(511)}`), /line 1, column 513: the map is too wide/],
  ['513 rows', textOf(`P T ${'. '.repeat(511)}`), /line 513, column 1: the map is too high/],
  [
    '2,001 characters',
    textOf(`P${'T'.repeat(499)} ${`${'M'.repeat(500)} `.repeat(4)}`),
    /line 5, column 2: there are too many monsters/,
  ],
  [
    'too many to be spawned',
    textOf(`P${'t'.repeat(21)}`, 'spawn-count: 100'),
    /column 22: there are too many monsters/,
  ],
])('%s is refused, with its place and cause', async (_fault, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
  await expect(read(content)).rejects.toThrow(/^map\.txt[,:]/);
});

test('sealed-off floor is fine, and so is a sliding door', async () => {
  expect((await read(textOf('PT#.M'))).warnings).toEqual([]);
  expect((await read(textOf('#.# P|T'))).facts().stepsToTargets).toEqual([2]);
});

test('the largest map is read', async () => {
  const rows = Array.from({ length: 512 }, (_, y) => (y < 500 ? 'TTMM' : '....').padEnd(512, '.'));
  const { stepsToTargets, ...facts } = (await read(textOf(`${rows.join(' ').slice(0, -1)}P`))).facts();
  expect([facts, stepsToTargets[0]]).toEqual([
    { width: 512, height: 512, monsters: 1000, targets: 1000 },
    1022,
  ]);
});

test('a huge file is refused unread, and so is a folder with no map', async () => {
  const chosen = { name: 'big.txt', bytes: 1e9, read: () => Promise.reject(new Error('It was read.')) };
  await expect(mapReader.read({ folderName: '', chosen, files: [] })).rejects.toThrow('too large');
  await expect(mapReader.read({ folderName: '', chosen: null, files: [] })).rejects.toThrow(
    'it holds no map',
  );
});

test('a map that is not Unicode gets a warning', async () => {
  const { level, warnings } = await read(Buffer.from(`# name: Caf\xe9\n${CLEAN}`, 'latin1'));
  expect([level.name, warnings]).toEqual([
    'Café',
    ['map.txt: it is not Unicode, so letters may be wrong: one word was read as "Café". Save it as UTF-8.'],
  ]);
});

test.each(['# a\0 map', '# a map\0', '# my map\0'])(
  'a stray zero byte, as in %j, is named as the cause',
  async (line) => {
    await expect(read(`${line}\n${CLEAN}`)).rejects.toThrow(
      'map.txt: this is not a text file, or it holds a stray zero',
    );
  },
);

test('a .txt is surely a map, and a table may be one', () => {
  const claims = ['A.TXT', 'a.csv', 'a.tsv', 'a.xlsx'].map((name) => mapReader.claims(sourceOf('', name)));
  expect(claims).toEqual(['surely', 'maybe', 'maybe', 'no']);
});

describe('settings', () => {
  test('are read as people type them', () => {
    expect(
      settingsOf(
        '#Name = 桜 #1\n# Monster Ticks: 30\n# par time: 1:30\n# spawn_every: 4 s\n# RACE: True\n# season: Fall\n',
      ),
    ).toMatchObject({
      name: '桜 #1',
      monsterTicks: 30,
      par: 90,
      spawnEvery: 4,
      race: true,
      season: 'autumn',
    });
  });

  test('survive a spreadsheet, which pads and quotes them', () => {
    const { hints, par } = settingsOf('"# hint: Run, ""now""",,,\n# par: 9,,,\n# hint: Again\t\t\n');
    expect([hints, par]).toEqual([['Run, "now"', 'Again'], 9]);
  });

  test.each([
    ['monster-speed: 9', /line 1: "monster-speed" is ignored. The settings are .*monster-ticks/],
    ['Smoke: the only way through', /line 1: this line is taken as a remark/],
    ['monster-ticks: 20', /the monsters are as fast as the targets/],
    ['target-ticks: 5', /the targets outrun the player/],
  ])('"%s" gets a warning', async (line, warning) => {
    expect((await read(`# ${line}\n${CLEAN}`)).warnings).toEqual([expect.stringMatching(warning)]);
  });
});

test('a saved map keeps its comments where they stood', () => {
  const text = `# name: Mine\n#\n${CLEAN.replace('\n', '\n# the street\n')}# the end\n`;
  expect(formatMap(parseMap(text, 'map.txt'))).toBe(text);
});

test('no text makes the reader crash or hang', async () => {
  const pieces = fc.constantFrom(
    ...'16|18|17|19|20|22|-1|13|0| | | |\n|\n|,|;|\t|"|#|par:|race|1e9|-|.'.split('|'),
  );
  const contents = fc.oneof(
    fc.array(pieces, { maxLength: 40 }).map((parts) => parts.join('')),
    fc
      .tuple(fc.nat(CLEAN.length), pieces)
      .map(([at, piece]) => CLEAN.slice(0, at) + piece + CLEAN.slice(at + 1)),
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
  );
  const outcomeOf = (content) =>
    read(content).then(
      (opened) => `map.txt: ${JSON.stringify(opened.facts())}`,
      (error) => error.message,
    );
  await fc.assert(
    fc.asyncProperty(contents, async (content) => {
      expect(await outcomeOf(content)).toMatch(/^map\.txt[,:]/);
    }),
    { seed: 3, numRuns: 1000 },
  );
  // A pattern that backtracks would take minutes or hours over any of these.
  for (const unit of [' ', ',', '"', '\r', '0', '1,', '1.', ',""', 'a ']) {
    for (const start of ['', '1', '"# hint: ', '# par: 1'])
      expect(await outcomeOf(`${start}${unit.repeat(400_000)}x`)).toMatch(/^map\.txt[,:]/);
  }
});
