import { describe, expect, it } from 'vitest';
import { PHRASES } from './story/phrases';
import { Player } from './testing/play';

const ANN = { Name: 'Ann', Place: 1 };
const KEY = { Name: 'Key' };
const TWO_ROOMS = [
  { Name: 'Hall', East: 2 },
  { Name: 'Yard', West: 1 },
];
const talk = (Text, more = {}) => ({ Who: 'Ann', When: 'talk', Text, ...more });
const reply = (Reply, more = {}) => ({ When: 'reply', With: 'q', Reply, ...more });

describe('who speaks, and when', () => {
  it('the first line that fits is said, and the Answer only if none does', () => {
    const lines = [
      talk('Again.', { If: 'met, not bored', Set: 'bored' }),
      talk('Hello.', { If: 'not met', Set: 'met' }),
    ];
    const player = new Player({ creatures: [{ ...ANN, Answer: 'Hm.' }], lines });
    expect([1, 2, 3].map(() => player.do('talk').text)).toEqual(['Hello.', 'Again.', 'Hm.']);
  });

  it('a thing is only shown unless the line takes it, and a blank With answers any other', () => {
    const player = new Player({
      objects: ['Ring', 'Coin', 'Sock'].map((Name) => ({ Name, Place: 0 })),
      creatures: [ANN],
      lines: [
        { Who: 'Ann', When: 'give', Text: 'No.' },
        { Who: 'Ann', When: 'show', With: 'Ring', Text: 'Pretty.' },
        { Who: 'Ann', When: 'give', With: 'coin', Text: 'Mine.', Take: 'Coin' },
      ],
    });
    expect([1, 2, 3].map((id) => player.do('give', id).text)).toEqual(['Pretty.', 'Mine.', 'No.']);
    expect(player.carried).toEqual([1, 3]);
  });

  it('a line for any object does not stand in the way of the creature’s own trade', () => {
    const lines = [{ Who: 'Ann', When: 'give', Text: 'No.' }];
    const player = new Player({
      objects: [{ Place: 0 }],
      creatures: [{ ...ANN, Get: 1, Say: 'Yes.' }],
      lines,
    });
    expect(player.do('give', 1).text).toBe('Yes.');
  });

  it('asks who is meant when two could be given a thing', () => {
    const lines = [{ Who: 'Bob', When: 'give', Text: 'Not me.' }];
    const player = new Player({
      objects: [{ Place: 0 }],
      creatures: [ANN, { Name: 'Bob', Place: 1 }],
      lines,
    });
    expect(player.do('give', 1).do('south').do('leftAction').text).toBe('Not me.');
  });

  it.each([
    [1, 2],
    [2, 1],
  ])('object %i can be used on object %i', (item, on) => {
    const player = new Player({
      objects: [{ Name: 'Pin', Place: 0 }, { Name: 'Wire', Place: 0 }, KEY],
      lines: [{ Who: 'Pin', When: 'use', With: 'Wire', Take: 'Pin, Wire', Give: 'Key', Text: 'Twist.' }],
    });
    expect(player.do('use', item, on).readAll()).toEqual(['Twist.', 'Received: Key.']);
    expect(player.carried).toEqual([3]);
  });

  it('a fixture is looked at from Explore or the left action, has things used on it, and stays put', () => {
    const player = new Player({
      objects: [
        { ...KEY, Place: 0 },
        { Name: 'Door', Place: 1, At: 'N', Description: 'Oak.' },
      ],
      lines: [{ Who: 'Door', When: 'use', With: 'Key', Text: 'Click.' }],
    });
    expect(player.do('explore').choose('Look at Door').text).toBe('Door. Oak.');
    expect(player.do('save').do('leftAction').text).toBe('Door. Oak.');
    expect(player.do('use').do('leftAction').do('leftAction').text).toBe('Click.');
    expect(player.do('pickUp', 2).carried).toEqual([1]);
  });

  it('Explore adds its line, and every arrival line that fits is said', () => {
    const player = new Player({
      scenes: TWO_ROOMS,
      lines: [
        { Who: 'Yard', When: 'arrive', If: 'not wet', Set: 'wet', Text: 'Rain.' },
        { Who: 'Yard', When: 'arrive', If: 'wet', Text: 'Still.' },
        { Who: 'Yard', When: 'arrive', Text: 'Mud.' },
        { Who: 'Yard', When: 'explore', Text: 'A worm.' },
      ],
    });
    expect(player.do('east').readAll()).toEqual(['Rain.', 'Mud.']);
    expect(player.do('west').do('east').readAll()).toEqual(['Still.', 'Mud.']);
    expect(player.do('explore').text).toBe('A worm.');
  });

  it('the dead say nothing, but their fall has lines and others can tell', () => {
    const player = new Player({
      objects: [KEY],
      creatures: [ANN, { Name: 'Bob', Place: 1 }],
      lines: [
        { Who: 'Ann', When: 'fall', Give: 'Key' },
        { When: 'fall', Text: 'Oh dear.' },
        { Who: 'Bob', When: 'talk', If: 'alive Ann', Text: 'Hello.' },
        { Who: 'Bob', When: 'talk', If: 'dead Ann, has Key', Text: 'Thief!' },
      ],
    });
    expect(player.do('talk', 2).text).toBe('Hello.');
    expect(player.do('attack', 1).fightOn().readAll()).toEqual(['Ann falls.', 'Received: Key.', 'Oh dear.']);
    expect(player.do('talk').text).toBe('Thief!');
  });

  it('Hint gives this scene’s hints in turn, and elsewhere those for anywhere', () => {
    const lines = [
      { When: 'hint', Text: 'Go west.' },
      ...['Warm.', 'Hot.'].map((Text) => ({ Who: 'Hall', When: 'hint', Text })),
    ];
    const player = new Player({ scenes: TWO_ROOMS, lines });
    expect([1, 2, 3].map(() => player.do('hint').text)).toEqual(['Warm.', 'Hot.', 'Hot.']);
    expect(player.do('east').do('hint').text).toBe('Go west.');
  });
});

describe('replies', () => {
  const story = {
    objects: [KEY],
    creatures: [ANN],
    lines: [
      talk('One.\nWell?', { Ask: 'q' }),
      reply('Please', { If: 'sorry', Give: 'Key' }),
      reply('Sorry', { Who: 'Ann', Text: 'Go on.', Set: 'sorry', Ask: 'q' }),
    ],
  };

  it('wait for the last page, are offered only if they fit, and can ask again', () => {
    const player = new Player(story).do('talk');
    expect(player.choices).toEqual([]);
    expect([player.do('leftAction').text, player.choices]).toEqual(['Well?', ['Sorry']]);
    expect(player.choose('Sorry').choose('Please').carried).toEqual([1]);
  });

  it('cannot be given unless they are on offer, and need not be given at all', () => {
    const player = new Player(story)
      .do('reply', 1)
      .do('talk')
      .do('leftAction')
      .do('reply', 1)
      .do('reply', 99);
    expect(player.carried).toEqual([]);
    expect(player.do('rightAction').choices).toEqual([]);
  });
});

describe('what a line changes', () => {
  it('a scene can have several locks, on one way too, and Open ends them all', () => {
    const player = new Player({
      scenes: [{ Name: 'Hall', East: 2, North: 2, Open: 'E', Have: 1, Otherwise: 'Bolted.' }, {}],
      objects: [KEY],
      creatures: [ANN],
      lines: [
        { Who: 'Hall', When: 'lock', With: 'N', Text: 'Bricked.' },
        { Who: 'Hall', When: 'lock', With: 'E', If: 'not lit', Text: 'Dark.' },
        talk('', { If: 'lit', Open: 'E' }),
        talk('', { Set: 'lit' }),
      ],
    });
    expect([player.do('north').text, player.do('east').text]).toEqual(['Bricked.', 'Dark.']);
    expect(player.do('talk').do('east').text).toBe('Bolted.');
    expect(player.do('talk').world.ways.map(({ state }) => state)).toEqual(['locked', 'unexplored']);
    expect(player.do('east').scene).toBe(2);
  });

  it('Solve scores once, and a creature that is solved neither guards nor attacks', () => {
    const player = new Player({
      scenes: TWO_ROOMS,
      creatures: [{ ...ANN, Where: 'E', Attack: 10, Energy: 99 }],
      lines: [talk('', { Solve: 'Ann' })],
    });
    expect(player.wait(120).do('rightAction').do('talk').do('talk').world.score).toBe(110);
    expect([player.do('east').scene, player.do('west').fight]).toEqual([2, undefined]);
  });

  it('Picture changes a creature, an object, a fixture and a backdrop; Take removes a creature or a fixture', () => {
    const player = new Player({
      scenes: [{ Name: 'Hall', AtNorth: 'door', AtWest: 'urn' }],
      objects: [KEY, { Name: 'Door', Place: 1, At: 'N' }, { Name: 'Urn', Place: 1, At: 'W' }],
      creatures: [ANN],
      lines: [talk('', { Picture: 'glad, Key: bent, Door: ajar.PNG, Hall: lit', Take: 'Ann, Urn' })],
    }).do('talk');
    const { journey, adventure } = player.world;
    const { appearances } = journey;
    expect(appearances.ofCreature(adventure.creature(1))).toBe('glad');
    expect(appearances.ofItem(adventure.item(1))).toBe('bent');
    expect(appearances.ofScene(journey.scene)).toMatchObject({
      backdrop: 'lit',
      buildings: [{ name: 'ajar' }],
    });
    expect([journey.creaturesHere.length, journey.fixturesHere.length]).toEqual([0, 1]);
  });

  it('Go waits until its text has been read', () => {
    const player = new Player({ scenes: TWO_ROOMS, creatures: [ANN], lines: [talk('Out!', { Go: 'Yard' })] });
    expect([player.do('talk').wait(600).scene, player.do('leftAction').scene]).toEqual([1, 2]);
  });

  it('food cannot be eaten while a line may still need it', () => {
    const player = new Player({
      objects: [{ Name: 'Bun', Place: 0, Appearance: 1 }],
      creatures: [ANN],
      lines: [{ Who: 'Ann', When: 'show', With: 'Bun', If: 'not solved Ann', Solve: 'Ann' }],
    });
    expect(player.do('eat', 1).carried).toEqual([1]);
    expect(player.do('give', 1).do('eat', 1).carried).toEqual([]);
  });
});

describe('endings', () => {
  const story = {
    scenes: [
      { East: 2, West: 3 },
      { Name: 'Home', Ending: 'Safe.' },
      { Name: 'Pit', Ending: 'Ow.', Outcome: 'bad' },
    ],
    creatures: [ANN],
    lines: [
      { When: 'epilogue', If: 'alive Ann', Text: 'She waves.' },
      { When: 'epilogue', If: 'dead Ann', Text: 'Nobody waves.' },
      { Who: 'Pit', When: 'epilogue', Text: 'It is deep.' },
    ],
  };

  it('are followed by the lines of the epilogue that fit', () => {
    expect(new Player(story).do('east').readAll()).toEqual(['Safe.', 'She waves.']);
    expect(new Player(story).do('attack').fightOn().do('west').readAll()).toEqual([
      'Ow.',
      'Nobody waves.',
      'It is deep.',
    ]);
  });

  it('a bad one is no win, earns nothing, and can be gone back from', () => {
    const player = new Player(story).do('west');
    player.readAll();
    expect(player.do('rightAction').do('west').readAll()).toHaveLength(3);
    const { outcome, score, summary } = player.do('leftAction').world;
    expect([outcome, score, summary.reason]).toEqual(['lost', 20, 'Your story ended at Pit.']);
    expect(summary.figures[0]).toEqual({ label: 'Scenes', value: '2/2' });
  });
});

it('going back to a checkpoint scene undoes all but the map and the journal', () => {
  const player = new Player({
    scenes: [{ East: 2 }, { East: 3, Checkpoint: 'yes' }, {}],
    objects: [KEY],
    creatures: [{ ...ANN, Place: 3, Energy: 99, Strength: 9999 }],
    lines: [talk('Here.', { Give: 'Key', Solve: 'Ann' })],
  });
  player.do('east').do('east').do('talk').do('leftAction').do('attack').fightOn().do('leftAction');
  expect([player.scene, player.carried, player.world.score]).toEqual([2, [], 20]);
  expect((player.do('map').world.panel as any).squares).toHaveLength(3);
  expect(player.do('journal').world.panel).toMatchObject({
    notes: [{ heading: 'Ann · Scene 3', text: 'Here.' }],
  });
});

it('an adventure that rewords every phrase shows no word of the engine’s', () => {
  const settings = Object.fromEntries(Object.keys(PHRASES).map((phrase) => [phrase, 'ж']));
  const names = (rows) => rows.map((row, at) => ({ Name: `я${at}`, ...row }));
  const player = new Player({
    scenes: names([{ East: 2, Open: 'E', Have: 3 }, {}]),
    objects: names([{ Place: 1, Strength: 2 }, { Place: 0, Appearance: 1 }, {}]),
    creatures: names([{ Place: 1, Energy: 99, Strength: 9 }]),
    lines: [{ When: 'hint', Text: 'ё' }],
    settings,
  });
  const verbs =
    'explore pickUp give use eat look talk north east save load rightAction rightAction attack'.split(' ');
  const shown = [...verbs, ...Array(20).fill('leftAction')].flatMap((verb) => {
    const { panel } = player.do(verb).world as any;
    const texts = [
      player.text,
      panel?.title,
      ...(panel?.entries ?? []).flatMap(({ label, note }) => [label, note]),
    ];
    player.readAll();
    return texts;
  });
  expect(player.heard).toContain('heroFell');
  expect(shown.join('')).not.toMatch(/[a-z]/i);
});
