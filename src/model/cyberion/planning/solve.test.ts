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
