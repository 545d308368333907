import { describe, expect, it } from 'vitest';
import { Random } from '../../core/Random';
import { adventureOf } from '../files/adventureOf';
import { autoplay, levelOf, type Story } from '../testing/play';
import { reportOn } from './reportOn';

const reportOf = (story: Story) => reportOn(adventureOf(levelOf(story)));

/** The walkthrough, or null if there is surely none. */
function check(story: Story) {
  const { completable, walkthrough } = reportOf(story);
  expect(completable).not.toBeNull();
  return completable ? walkthrough : null;
}

const END = { Ending: 'End.' };
const DOOR = { East: 2, Open: 'E', Have: 1 };

describe('the checker', () => {
  it('gives a walkthrough of locks, trades and fights', () => {
    expect(
      check({
        scenes: [DOOR, { West: 1, East: 3 }, END],
        objects: [{ Name: 'Key' }, { Name: 'Pear', Place: 1 }],
        creatures: [
          { Name: 'Ann', Place: 1, Get: 2, Give: 1 },
          { Name: 'Ogre', Place: 2, Where: 'E', Attack: 1 },
        ],
      }),
    ).toEqual([
      'Start at Scene 1.',
      'Pick up Pear.',
      'Give Pear to Ann, and receive Key.',
      'Go east to Scene 2.',
      'Beat Ogre.',
      'Go east to Scene 3.',
    ]);
  });

  it('finds a story with a key behind its own lock not completable', () => {
    expect(check({ scenes: [DOOR, { West: 1, East: 3 }, END], objects: [{ Place: 2 }] })).toBeNull();
  });

  it('fights a friend when no trade can get the key', () => {
    expect(
      check({ scenes: [DOOR, END], objects: [{}, {}], creatures: [{ Place: 1, Get: 2, Give: 1 }] }),
    ).toContain('Beat Creature 1.');
  });

  it('does not trade away a key that it still needs', () => {
    const story = { scenes: [DOOR, END], objects: [{ Place: 0 }], creatures: [{ Place: 1, Get: 1 }] };
    expect(check(story)).toEqual(['Start at Scene 1.', 'Go east to Scene 2.']);
  });

  it('knows that a key down a one-way path is of no use', () => {
    expect(check({ scenes: [{ ...DOOR, South: 3 }, END, {}], objects: [{ Place: 3 }] })).toBeNull();
  });

  it('takes the one-way path that leads on, and a drop whose way back is found below', () => {
    const scenes = [{ ...DOOR, North: 3, South: 4, West: 3 }, END, {}, { North: 1, Open: 'N', Have: 1 }];
    expect(check({ scenes, objects: [{ Place: 4 }] })?.slice(1)).toEqual([
      'Go south to Scene 4.',
      'Pick up Object 1.',
      'Go north to Scene 1.',
      'Go east to Scene 2.',
    ]);
  });

  it('solves a story at the limit of 10,000 scenes', () => {
    const scenes = Array.from({ length: 9999 }, (_, at) => ({ East: at + 2, West: at }));
    expect(check({ scenes: [...scenes, END] })).toHaveLength(10_000);
  });
});

it('the autopilot wins exactly those random stories that the checker finds completable', () => {
  const verdicts = Array.from({ length: 120 }, (_, seed) => {
    const random = new Random(seed);
    const id = (most: number, odds = 1) => (random.chance(odds) ? random.integer(1, most) : '');
    const side = () => random.pick(['N', 'E', 'S', 'W']);
    const rows = (count: number, row: () => any) => Array.from({ length: count }, row);
    const story = {
      scenes: [
        ...rows(6, () => ({
          North: id(7, 0.4),
          East: id(6, 0.6),
          West: id(6, 0.6),
          Open: side(),
          Have: id(4),
        })),
        END,
      ],
      objects: rows(4, () => ({ Place: id(6, 0.5), Appearance: id(2) })),
      creatures: rows(4, () => ({
        Place: id(6),
        Where: side(),
        Attack: id(10, 0.4),
        Get: id(4, 0.7),
        Give: id(4),
      })),
    };
    const isCompletable = check(story) !== null;
    expect(autoplay(levelOf(story), seed, undefined, 6000).outcome, `seed ${seed}`).toBe(
      isCompletable ? 'won' : 'playing',
    );
    return isCompletable;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

it('the autopilot never goes back after a death', () => {
  const creatures = [{ Place: 1, Where: 'E', Attack: 1, Energy: 99, Strength: 99 }];
  expect(autoplay(levelOf({ scenes: [{ East: 2 }, END], creatures }), 1)).toMatchObject({
    outcome: 'lost',
    timesGoneBack: 0,
  });
});

describe('with lines', () => {
  const ENDINGS = [{ Name: 'Hall' }, { Name: 'Home', ...END }, { Name: 'Pit', ...END, Outcome: 'bad' }];
  const look = (more) => ({ Who: 'Hall', When: 'look', ...more });
  /** The two flags are never up together. */
  const paradox = [
    { Who: 'Object 1', When: 'look', If: 'not x', Set: 'x, not y' },
    { Who: 'Object 1', When: 'look', Set: 'y, not x' },
    look({ If: 'x, y', Go: 'Home' }),
  ];

  it('the checker tries each reply, and counts the endings', () => {
    const replies = ['Pit', 'Home'].map((Go) => ({ When: 'reply', With: 'q', Reply: `To ${Go}`, Go }));
    expect(reportOf({ scenes: ENDINGS, lines: [look({ Ask: 'q' }), ...replies] })).toMatchObject({
      endings: 2,
      verdict: 'Reached: Home, Pit (bad).',
      walkthrough: ['Start at Hall.', 'Explore.', 'Choose [To Home], and come to Home.'],
    });
  });

  it('it spares a friend if another reply would have done', () => {
    const lines = [
      look({ If: 'right', Go: 'Home' }),
      look({ If: 'dead Creature 1', Go: 'Home' }),
      look({ If: 'not asked', Ask: 'q' }),
      { When: 'reply', With: 'q', Reply: 'Wrong', Set: 'asked', Solve: 'Hall' },
      { When: 'reply', With: 'q', Reply: 'Right', Set: 'asked, right' },
    ];
    expect(check({ scenes: ENDINGS, creatures: [{ Place: 1 }], lines })).toContain('Choose [Right].');
  });

  it('it carries a thing through a lock to put it down where that is wanted', () => {
    const scenes = [{ Name: 'Hall', East: 4, South: 5 }, ...ENDINGS.slice(1), { West: 1 }, { North: 1 }];
    const lines = [
      { Who: 'Hall', When: 'lock', With: 'E', If: 'not has Object 1', Text: 'Dark.' },
      { Who: 'Scene 4', When: 'look', If: 'not has Object 1', Go: 'Home' },
    ];
    expect(check({ scenes, objects: [{ Place: 0 }], lines })?.slice(-2)).toEqual([
      'Put down Object 1.',
      'Explore, and come to Home.',
    ]);
  });

  it('a bad ending alone is not completable, and conditions that never hold together are seen through', () => {
    expect(
      reportOf({ scenes: ENDINGS, objects: [{ Place: 0 }], lines: [...paradox, look({ Go: 'Pit' })] }),
    ).toMatchObject({
      completable: false,
      decided: true,
      verdict: 'Reached: Pit (bad). Cannot be reached: Home.',
    });
  });

  it('where its search must stop, it says that it could not decide', () => {
    const switches = Array.from({ length: 20 }, (_, at) => [
      { Who: `Object ${at + 2}`, When: 'look', If: `not f${at}`, Set: `f${at}` },
      { Who: `Object ${at + 2}`, When: 'look', Set: `not f${at}` },
    ]);
    const objects = Array.from({ length: 21 }, () => ({ Place: 0 }));
    expect(
      reportOf({ scenes: ENDINGS.slice(0, 2), objects, lines: [...paradox, ...switches.flat()] }),
    ).toMatchObject({
      completable: null,
      decided: false,
      verdict: 'No ending was reached. The search had to stop, and could not decide on: Home.',
    });
  });
});
