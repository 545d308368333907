import * as XLSX from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { folderOf, sourceOf, textsOf, type Story } from '../testing/play';
import { rules, tablesIn } from '../testing/shipped';
import { COLUMNS } from './columns';

const reader = rules.levelReader!;

const CAST: Story = {
  scenes: [{ Name: 'Hall', East: 2 }, { Name: 'Home', Ending: 'Safe.' }, { Name: 'Attic' }],
  objects: [
    { Name: 'Key', Place: 1 },
    { Name: 'Door', Place: 1, At: 'N' },
    { Name: 'Twin' },
    { Name: 'Twin' },
    { Name: 'Moon' },
  ],
  creatures: [{ Name: 'Ann', Place: 1 }],
};
const TALK = { Who: 'Ann', When: 'talk', Text: 'Hello.' };
const ASKING = { ...TALK, Ask: 'q' };
const REPLY = { When: 'reply', With: 'q', Reply: 'Yes' };

const read = (story: Story) => reader.read(folderOf(textsOf({ ...CAST, settings: {}, ...story })));

describe('a mistake in a line is refused with its table, row, column and cause', () => {
  // Each is the table's third row, with every column in its usual place.
  const MISTAKES: [column: string, line: Record<string, string>, cause: string][] = [
    ['Who', { Who: 'Anne' }, 'there is no creature called "Anne".'],
    ['Who', { Who: 'Key' }, 'there is no creature called "Key". That is the name of object 1.'],
    ['Who', { Who: '1' }, 'there is no creature called "1". Write its name, or "creature 1".'],
    ['Who', { Who: '' }, 'a line for "talk" needs a creature.'],
    ['Who', { Who: 'Twin', When: 'look' }, '"Twin" could be "object 3" or "object 4". Write one of those.'],
    [
      'Who',
      { Who: 'Key', When: 'arrive' },
      'a line for "arrive" belongs to one scene, and this object can be carried away.',
    ],
    ['Who', { Who: 'Hall', When: 'epilogue' }, 'Hall has no Ending, so it has no epilogue.'],
    [
      'When',
      { When: '' },
      'every line needs one of talk, give, show, use, look, explore, arrive, lock, reply, fall, hint, epilogue.',
    ],
    [
      'When',
      { When: 'chat' },
      '"chat" is not one of talk, give, show, use, look, explore, arrive, lock, reply, fall, hint, epilogue.',
    ],
    ['With', { With: 'Key' }, 'a line for "talk" has no With.'],
    ['With', { When: 'give', With: 'Cake' }, 'there is no object called "Cake".'],
    ['With', { When: 'give', With: 'Door' }, '"Door" is a fixture, and cannot be carried.'],
    ['With', { Who: 'Key', When: 'use', With: 'Key' }, 'an object cannot be used on itself.'],
    ['With', { When: 'lock' }, 'a line for "lock" needs its way: N, E, S or W.'],
    ['With', { When: 'lock', With: 'up' }, '"up" is not N, E, S or W.'],
    ['With', REPLY, 'no line has "q" under Ask.'],
    ['If', { If: 'rich' }, 'no line has the flag "rich" under Set.'],
    [
      'If',
      { If: 'not Key' },
      'no line has the flag "Key" under Set. To ask about the thing of that name, put has, dead, alive or solved first.',
    ],
    ['If', { If: 'has Cake' }, 'there is no object called "Cake".'],
    ['If', { If: 'dead Key' }, 'there is no creature called "Key". That is the name of object 1.'],
    ['If', { If: Array(21).fill('has Key').join() }, 'a cell can list 20 things at most.'],
    ['Reply', { Reply: 'Yes' }, 'a line for "talk" has no Reply.'],
    ['Reply', { ...REPLY, Reply: '' }, 'a line for "reply" needs the words to choose.'],
    ['Text', { Text: '' }, 'this line neither says nor does anything.'],
    ['Ask', { Ask: 'why' }, 'no reply has "why" under With.'],
    ['Ask', { When: 'fall', Ask: 'why' }, 'a line for "fall" has no Ask.'],
    ['Set', { Set: 'has Key' }, '"has Key" cannot be a flag, as If would read its first word as a test.'],
    ['Set', { When: 'hint', Set: 'told' }, 'a line for "hint" has no Set.'],
    ['Give', { Give: 'Cake' }, 'there is no object called "Cake".'],
    ['Give', { Give: 'Door' }, '"Door" is a fixture, and cannot be carried.'],
    [
      'Give',
      { When: 'give', Give: 'Key' },
      'with no object in With, this line answers every wrong one, so it can only have a Text.',
    ],
    ['Take', { Take: 'Hall' }, 'there is no object or creature called "Hall". That is the name of scene 1.'],
    ['Open', { Open: 'up' }, '"up" is not N, E, S or W.'],
    ['Open', { Open: 'W' }, 'Hall has no way west.'],
    ['Open', { Open: 'Cellar: E' }, 'there is no scene called "Cellar".'],
    ['Open', { Who: 'Key', When: 'look', Open: 'E' }, 'say whose way it is, as in "The Hall: E".'],
    ['Solve', { Solve: 'Bob' }, 'there is no creature or object or scene called "Bob".'],
    ['Picture', { Picture: 'Bob: glad' }, 'there is no creature or object or scene called "Bob".'],
    ['Picture', { Picture: '../glad' }, `"../glad" is a path. Give only the picture's name.`],
    [
      'Picture',
      { Who: '', When: 'fall', Picture: 'glad' },
      'say whose picture changes, and to which, as in "The Lamp: lit".',
    ],
    ['Go', { Go: 'Cellar' }, 'there is no scene called "Cellar".'],
    ['Go', { Go: 'Home', Ask: 'why' }, 'a line cannot both Ask and Go.'],
    ['Go', { When: 'arrive', Go: 'Home' }, 'a line for "arrive" has no Go.'],
  ];

  it.each(MISTAKES)('%s: %j', async (column, line, cause) => {
    const rows = [TALK, { ...TALK, ...line }].map((cells) =>
      COLUMNS.Line.map((name) => `"${cells[name] ?? ''}"`),
    );
    const Line = [COLUMNS.Line, ...rows].join('\n');
    await expect(reader.read(folderOf({ ...textsOf(CAST), Line }))).rejects.toThrow(
      new Error(`line.csv, row 3, column ${COLUMNS.Line.indexOf(column as never) + 1} (${column}): ${cause}`),
    );
  });

  it('and every column has one above', () =>
    expect(new Set(MISTAKES.map(([column]) => column))).toEqual(new Set(COLUMNS.Line)));
});

it.each<[Story, string]>([
  [
    { scenes: [{ Outcome: 'bad' }] },
    'scene.csv, row 2, column 3 (Outcome): only a scene with an Ending has an outcome.',
  ],
  [{ scenes: [{ Outcome: 'sad' }] }, 'scene.csv, row 2, column 3 (Outcome): "sad" is not one of good, bad.'],
  [
    { scenes: [{ Checkpoint: 'maybe' }] },
    'scene.csv, row 2, column 3 (Checkpoint): "maybe" is not yes or no.',
  ],
  [{ scenes: [{ Backdrop: 'c:/room' }] }, 'scene.csv, row 2, column 3 (Backdrop): "c:/room" is a path.'],
  [{ objects: [{ At: 'up' }] }, 'object.csv, row 2, column 3 (At): "up" is not N, E, S or W.'],
  [
    { objects: [{ Place: 0, At: 'N' }] },
    'object.csv, row 2, column 3 (Place): At makes this a fixture, so it needs a scene',
  ],
  [
    { creatures: [{ Get: 2 }] },
    'creature.csv, row 2, column 3 (Get): object 2 is a fixture, and cannot be carried.',
  ],
  [{ creatures: [{ Feint: 'Hm.' }] }, 'creature.csv, row 2, column 3 (Feint): a Feint needs a Tell'],
  [
    { settings: { '': 'A' } },
    'setting.csv, row 2, column 1 (Setting): every row needs the name of a setting.',
  ],
  [
    { settings: { Title: 'A', TITLE: 'B' } },
    'setting.csv, row 3, column 1 (Setting): row 2 already sets it.',
  ],
  [{ settings: { Hero: '../me' } }, 'setting.csv, row 2, column 2 (Value): "../me" is a path.'],
  [
    { settings: { taken: '{thing}' } },
    'setting.csv, row 2, column 2 (Value): "{thing}" cannot be filled in. This phrase has {object}.',
  ],
])('so is one in the other tables: %j', (story, message) => expect(read(story)).rejects.toThrow(message));

describe('a warning names', () => {
  it.each([
    [
      [TALK, { ...TALK, If: 'has Key' }],
      'row 2 comes first, and is said whenever this could be. Move this one above it',
    ],
    [
      [TALK, { Who: 'Hall', When: 'look', Text: 'Hm.', If: 'has Key, not has Key' }],
      'its conditions contradict each other',
    ],
    [[TALK, { Who: 'Attic', When: 'arrive', Text: 'Dust.' }], 'Attic cannot be reached'],
    [[TALK, { Who: 'Home', When: 'look', Text: 'Dust.' }], 'the story is over on arriving in its scene'],
    [[TALK, { ...TALK, When: 'give', With: 'Moon' }], 'its object cannot be had'],
    [[TALK, { ...TALK, When: 'hint', If: 'solved Ann' }], 'one of its conditions can never be met'],
  ])('a line that can never be said: %#', async (lines, reason) => {
    expect((await read({ lines })).warnings).toEqual([
      `line.csv, row 3: this line can never be said: ${reason}.`,
    ]);
  });

  it('a reply to a question that is never put', async () => {
    const { warnings } = await read({ lines: [{ ...ASKING, If: 'has Moon' }, REPLY] });
    expect(warnings.at(-1)).toBe('line.csv, row 3: this line can never be said: its question is never put.');
  });

  it('creatures that overlap', async () => {
    const creatures = ['E', 'W', 'E'].map((Where) => ({ Place: 1, Where }));
    expect((await read({ creatures })).warnings).toEqual([
      'creature.csv, row 4, column 4 (Where): it stands where the creature of row 2 does, so they overlap. Give it another side.',
    ]);
  });

  it('a misspelt column, and a picture that a line lacks', async () => {
    const { warnings } = await read({ lines: [{ ...TALK, Picture: 'glad', Solved: 'Ann' }] });
    expect(warnings).toEqual([
      expect.stringMatching(/^line.csv, row 2, column 4 \(Picture\): .*creature\/glad\.png/),
      'line.csv: the column "Solved" is ignored. Should it be Solve?',
    ]);
  });
});

describe('the two optional tables', () => {
  const BEDTIME = tablesIn('bedtime');
  const summaryOf = async (source) => {
    const { level } = await reader.read(source);
    return [level.name, level.key];
  };
  const named = (pattern: string) =>
    Object.fromEntries(Object.entries(BEDTIME).map(([table, text]) => [pattern.replace('*', table), text]));

  it.each(['xlsx', 'ods', 'xls'] as const)('are sheets of an .%s', async (bookType) => {
    const book = XLSX.utils.book_new();
    for (const [table, text] of Object.entries(BEDTIME))
      XLSX.utils.book_append_sheet(
        book,
        XLSX.read(text, { type: 'string', raw: true }).Sheets.Sheet1!,
        `${table}s`,
      );
    const files = { [`a.${bookType}`]: new Uint8Array(XLSX.write(book, { bookType, type: 'array' })) };
    expect(await summaryOf(sourceOf(files))).toEqual(await summaryOf(folderOf(BEDTIME)));
  });

  it.each(['night - *s.csv', '* (2).csv', '*.tsv'])(
    'may be named like %s, and open the whole',
    async (pattern) => {
      for (const chosen of [undefined, pattern.replace('*', 'Line'), pattern.replace('*', 'Setting')])
        expect(await summaryOf(sourceOf(named(pattern), chosen))).toEqual(await summaryOf(folderOf(BEDTIME)));
    },
  );

  it('are passed over, with a warning, if they are only notes of that name', async () => {
    const { warnings } = await reader.read(
      folderOf(textsOf({ ...CAST, settings: {} }), { 'lines.csv': 'Ideas\nA dog' }),
    );
    expect(warnings).toEqual([expect.stringContaining('lines.csv: it was passed over')]);
  });
});
