import { describe, expect, it } from 'vitest';
import { levelOf, Player } from './testing/play';
import { rules } from './testing/shipped';
import { WALK_TICKS } from './tuning';

const TWO_ROOMS = [{ East: 2 }, { West: 1 }];

describe('the intro', () => {
  const level = levelOf({ scenes: [{ Intro: 'One.\nTwo.', Description: 'Here.' }] });
  const textsAfter = (...verbs) => {
    const world = rules.createWorld({ seed: 1, mode: 'story', level });
    return verbs.map((verb) => (world.step({ command: verb && { verb } }), world.narration.page?.text));
  };

  it('opens a new game', () => {
    expect(textsAfter(null, 'leftAction', 'leftAction')).toEqual(['One.', 'Two.', 'Here.']);
  });

  it('can be skipped', () => expect(textsAfter('rightAction')).toEqual(['Here.']));
});

describe('walking', () => {
  it('starts in the scene with the lowest id', () => {
    expect(new Player({ scenes: [{ Id: 9 }, { Id: 4 }, { Id: 7 }] }).scene).toBe(4);
  });

  it.each([
    ['north', 2],
    ['east', 3],
    ['south', 4],
    ['west', 5],
  ] as const)('%s leads to the scene that the table names', (direction, id) => {
    const scenes = [{ North: 2, East: 3, South: 4, West: 5 }, {}, {}, {}, {}];
    expect(new Player({ scenes }).do(direction).scene).toBe(id);
  });

  it('goes nowhere where the cell is blank or 0', () => {
    const player = new Player({ scenes: [{ North: 0 }] }).do('north').do('east');
    expect([player.scene, player.text]).toEqual([1, 'There is no way east from here.']);
  });

  const locked = {
    scenes: [{ East: 2, North: 2, Open: 'E', Have: 1, Otherwise: 'Shut.' }, { West: 1 }],
    objects: [{ Place: 1 }],
  };

  it('needs the object Have for the direction in Open, and says Otherwise without it', () => {
    const player = new Player(locked).do('east');
    expect([player.scene, player.text]).toEqual([1, 'Shut.']);
    expect(player.do('pickUp').do('east').scene).toBe(2);
    expect(player.carried).toEqual([1]);
    expect(new Player(locked).do('north').scene).toBe(2);
  });

  it('leaves a lock open, so that a key put down behind it is no dead end', () => {
    expect(new Player(locked).do('pickUp').do('east').do('putDown', 1).do('west').do('east').scene).toBe(2);
  });

  it('keeps a direction given during a walk, unless there is something to read', () => {
    const hurry = (Description) =>
      new Player({ scenes: [{ East: 2 }, { East: 3, Description }, {}] })
        .tap('east')
        .tap('east')
        .wait(5 * WALK_TICKS);
    expect([hurry('').scene, hurry('Look.').scene]).toEqual([3, 2]);
  });

  it('shows a moment on leaving that way, the first time only', () => {
    const player = new Player({ scenes: TWO_ROOMS, pictures: ['moment/mm1e'] }).do('east').wait(600);
    expect([player.scene, player.world.phase]).toMatchObject([1, { name: 'moment', picture: 'moment/mm1e' }]);
    expect(player.do('leftAction').do('west').do('east').scene).toBe(2);
    expect(player.heard.filter((type) => type === 'momentShown')).toHaveLength(1);
  });

  it('lays no text over a moment', () => {
    const player = new Player({ ...locked, pictures: ['moment/mm1e'] }).do('pickUp').do('east');
    expect([player.world.phase.name, player.text]).toEqual(['moment', undefined]);
  });

  it('wins on arriving at an Ending, once it has been read', () => {
    const player = new Player({ scenes: [{ East: 2 }, { Ending: 'So.\nThere.' }] })
      .do('east')
      .do('leftAction');
    expect([player.text, player.world.outcome]).toEqual(['There.', 'playing']);
    expect(player.do('leftAction').world.outcome).toBe('won');
    expect(player.world.step({ command: { verb: 'west' } })).toEqual([]);
  });
});

describe('the two actions', () => {
  it('the left action is Talk by default, and Talk gets the Answer', () => {
    const player = new Player({ creatures: [{ Place: 1, Answer: 'Hello.' }] });
    expect(player.world.softKeys).toEqual({ leftAction: 'talk', rightAction: 'openMenu' });
    expect(player.do('leftAction').world.narration.page).toEqual({ text: 'Hello.', speaker: 1 });
  });

  it('the left action picks up where there is nobody to talk to', () => {
    expect(new Player({ objects: [{ Place: 1 }] }).do('leftAction').carried).toEqual([1]);
  });

  it('the right action opens the menu, and closes it', () => {
    const player = new Player({}).do('rightAction');
    expect(player.menu!.entries.map(({ label }) => label)).toEqual(
      expect.arrayContaining([
        'Attack',
        'Pick Up',
        'Put Down',
        'Explore',
        'Give',
        'Eat',
        'Map',
        'Save',
        'Load',
        'Quit',
      ]),
    );
    expect(player.do('rightAction').menu).toBeUndefined();
  });

  it('the directions steer the menu, whose Quit does not lose the run', () => {
    const player = new Player({ scenes: TWO_ROOMS }).do('rightAction');
    const visited = (['south', 'east', 'west', 'north', 'north'] as const).map(
      (way) => player.do(way).menu!.chosen!.label,
    );
    expect(visited).toEqual(['Pick Up', 'Eat', 'Pick Up', 'Explore', 'Quit']);
    player.do('leftAction');
    expect([player.heard.at(-1), player.world.outcome, player.scene]).toEqual(['quit', 'playing', 1]);
  });

  it('text waits for the reader, and walking turns the page instead of skipping it', () => {
    const player = new Player({ scenes: TWO_ROOMS, creatures: [{ Place: 1, Answer: 'One.\nTwo.' }] });
    expect(player.do('talk').wait(3600).text).toBe('One.');
    expect([player.do('east').text, player.scene]).toEqual(['Two.', 1]);
  });
});

describe('objects', () => {
  it('Explore describes the scene and what lies in it', () => {
    const player = new Player({
      scenes: [{ Description: 'A beach.', East: 1 }],
      objects: [{ Place: 1, Name: 'Shell' }],
    });
    expect(player.do('explore').text).toBe('A beach.');
    expect(player.do('leftAction').text).toBe('Lying here: Shell. Ways: east.');
  });

  it('Pick Up and Put Down move an object between scene and inventory', () => {
    const player = new Player({ scenes: TWO_ROOMS, objects: [{ Place: 1 }, { Place: 1 }, { Place: 0 }, {}] });
    player.do('pickUp').do('south').do('leftAction');
    expect([player.carried, player.lying]).toEqual([[3, 2], [1]]);
    player.do('east').do('putDown', 3);
    expect([player.carried, player.lying]).toEqual([[2], [3]]);
  });

  it('food adds 1 energy, and nothing else can be eaten', () => {
    const player = new Player({
      objects: [
        { Place: 0, Appearance: 1 },
        { Place: 0, Appearance: 2 },
      ],
    });
    player.do('eat', 2).do('eat', 1);
    expect([player.hero.energy, player.carried]).toEqual([21, [2]]);
  });

  it('food that someone still wants cannot be eaten', () => {
    const player = new Player({ objects: [{ Place: 0, Appearance: 1 }], creatures: [{ Place: 1, Get: 1 }] });
    expect(player.do('eat', 1).carried).toEqual([1]);
    expect(player.do('attack').fightOn().do('eat', 1).carried).toEqual([]);
  });
});

describe('trades', () => {
  const market = {
    objects: [{ Place: 0 }, {}, { Place: 0 }],
    creatures: [{ Place: 1, Answer: 'I want.', Get: 1, Give: 2, Say: 'Thanks.', After: 'Bye.' }],
  };

  it('Get goes in, Give comes out, and Say is spoken', () => {
    const player = new Player(market).do('give', 1);
    expect([player.carried, player.text]).toEqual([[3, 2], 'Thanks.']);
    expect(player.do('leftAction').do('talk').text).toBe('Bye.');
  });

  it('a trade happens once', () => {
    const player = new Player({ ...market, creatures: [{ Place: 1, Get: 1, Give: 1 }] })
      .do('give', 1)
      .do('give', 1);
    expect(player.heard.slice(-2)).toEqual(['traded', 'refused']);
  });

  it('the wrong object is handed back', () => {
    expect(new Player(market).do('give', 3).carried).toEqual([1, 3]);
  });

  it('a creature that wants nothing gives its object when spoken to', () => {
    expect(new Player({ objects: [{}], creatures: [{ Place: 1, Give: 1 }] }).do('talk').carried).toEqual([1]);
  });

  it('a dead creature drops its Give object, unless it has given it', () => {
    expect(new Player(market).do('attack').fightOn().lying).toEqual([2]);
    expect(new Player(market).do('give', 1).do('leftAction').do('attack').fightOn().lying).toEqual([]);
  });

  it('the journal keeps what was said, once, the latest first', () => {
    const player = new Player(market)
      .do('talk')
      .do('talk')
      .do('give', 1)
      .do('leftAction')
      .do('journal')
      .do('east');
    expect(player.world.panel).toMatchObject({ page: 0, notes: [{ text: 'Thanks.' }, { text: 'I want.' }] });
  });
});

describe('the map', () => {
  const scenes = [{ East: 2 }, { South: 3, North: 4, Open: 'N', Have: 1 }, { West: 4 }, {}];
  const squares = ({ world }) => world.panel.squares.map(({ scene, x, y }) => [scene.id, x, y]);

  it('fills in as the hero walks, one-way paths too', () => {
    const player = new Player({ scenes, objects: [{}] });
    expect(squares(player.do('map'))).toEqual([[1, 0, 0]]);
    player.do('rightAction').do('east').do('south').do('map');
    expect(squares(player)).toEqual([
      [3, 0, 0],
      [2, 0, -1],
      [1, -1, -1],
    ]);
  });

  it('shows locks, and its cursor keeps to what has been found', () => {
    const { world } = new Player({ scenes, objects: [{}] }).do('east').do('map', 1).do('east').do('south');
    expect(world.panel).toMatchObject({ cursor: { id: 2 } });
    expect(world.ways.map(({ state }) => state)).toEqual(['locked', 'unexplored']);
  });
});

describe('Save and Load', () => {
  const story = { scenes: TWO_ROOMS, objects: [{ Place: 2 }] };

  it('Load asks, and then restores what Save kept, again and again', () => {
    const player = new Player(story).do('east').do('save');
    for (let time = 0; time < 2; time++) {
      player.do('pickUp').do('west').do('load');
      expect(player.scene).toBe(1);
      player.do('leftAction');
      expect([player.scene, player.carried, player.lying]).toEqual([2, [], [1]]);
    }
  });

  it('the start is the first checkpoint, and a snapshot holds both it and the present', () => {
    const { world } = new Player(story).do('east');
    const restored = rules.restoreWorld(world.snapshot(), { seed: 1, mode: 'story', level: levelOf(story) });
    expect(restored.journey.scene.id).toBe(2);
    restored.step({ command: { verb: 'goBack' } });
    expect([restored.journey.scene.id, restored.score]).toEqual([1, 10]);
  });
});

it('the score counts scenes, trades, hostile creatures beaten, the ending and energy left', () => {
  const player = new Player({
    scenes: [{ East: 2 }, { Ending: 'End.' }],
    objects: [{ Place: 0 }],
    creatures: [
      { Place: 1, Get: 1 },
      { Place: 1, Attack: 10 },
    ],
  }).fightOn();
  expect(player.world.score).toBe(10 + 50);
  expect(player.do('give', 1).do('attack').fightOn().world.score).toBe(10 + 50 + 100);
  expect(player.do('east').world.score).toBe(20 + 50 + 100 + 1000 + 200);
  expect(rules.countsOf!(player.world)).toEqual({ 'Scenes found': 2, Trades: 1, 'Fights won': 1 });
});

it('End Run loses, and keeps the score', () => {
  const { world } = new Player({});
  world.step({ command: null, endRun: true });
  expect([world.outcome, world.score, world.summary.reason]).toEqual(['lost', 10, 'You ended the run.']);
});
