import { describe, expect, it } from 'vitest';
import { Player } from '../../model/cyberion/testing/play';
import { rectFromWindow } from '../placement';
import { FlyingItems } from './FlyingItems';
import { edgeLinesIn, framing } from './framing';
import { BUILDING_FEET, GROUND_Y, HERO_HOME, SCENE_ROW } from './layout';
import { cyberionLook } from './look';
import { overlayOf } from './overlay/overlayOf';
import { descentOf } from './painters/openingAndClosing';
import { drawLoading } from './screens/loading';
import { drawBlink, drawSplash, splashScene } from './screens/splash';
import { cyberionSoundtrack } from './sound/soundtrack';
import { feetOf, heroPose } from './staging';

function fillsOf(draw) {
  const fills: any[] = [];
  const context = {
    fillStyle: '',
    fillRect: (x, y, width, height) => fills.push({ colour: context.fillStyle, x, y, width, height }),
  };
  draw(context);
  return fills;
}

describe('the framing', () => {
  const visibleIn = (width, height) =>
    rectFromWindow({ x: 0, y: 0, width, height }, framing.place({ width, height }));

  it('is 240x180, and fills a 4:3 window exactly', () => {
    expect(cyberionLook.field).toEqual({ width: 240, height: 180 });
    expect(visibleIn(960, 720)).toEqual({ x: 0, y: 0, width: 240, height: 180 });
    expect(edgeLinesIn(visibleIn(960, 720))).toEqual([]);
  });

  it('has a line above and below in a taller window', () => {
    expect(visibleIn(480, 800)).toEqual({ x: 0, y: -110, width: 240, height: 400 });
    expect(edgeLinesIn(visibleIn(480, 800))).toEqual(
      [-1, 180].map((y) => ({ x: 0, y, width: 240, height: 1 })),
    );
  });

  it('is cropped top and bottom in a wider window, with no lines, but 176 rows always show', () => {
    expect(visibleIn(960, 712)).toEqual({ x: 0, y: 1, width: 240, height: 178 });
    expect(visibleIn(2000, 704)).toEqual({ x: -130, y: 2, width: 500, height: 176 });
    expect(edgeLinesIn(visibleIn(2000, 704))).toEqual([]);
  });
});

describe('the scene', () => {
  it('stands buildings in a 72 px row, with the ground line 19 px below it', () => {
    expect(SCENE_ROW.height).toBe(72);
    expect([GROUND_Y, HERO_HOME.y]).toEqual([SCENE_ROW.top + 72 + 19, GROUND_Y]);
  });

  it('draws a building at the side that names it', () => {
    const { north, east, south, west } = BUILDING_FEET;
    expect([west.x < north.x, north.x < east.x, north.y < GROUND_Y, south.y > GROUND_Y]).not.toContain(false);
  });

  it('walks the hero at the enemy in a round', () => {
    const player = new Player({ creatures: [{ Place: 1, Where: 'W' }] }).tap('attack');
    const enemy = feetOf(player.fight!.enemy, player.world);
    const gaps = [5, 10, 8].map((ticks) => heroPose(player.wait(ticks).world, 0).feet.x - enemy.x);
    expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
    expect(gaps[2]).toBeLessThan(20);
  });

  it('shows his back as he walks north', () => {
    const { world } = new Player({ scenes: [{ North: 1 }] }).tap('north');
    expect(heroPose(world, 0).stance).toBe('heroLeaving');
  });

  it('comes down from space for the last two pages of the intro', () => {
    const player = new Player({ scenes: [{ Intro: 'One.\nTwo.\nThree.\nFour.' }] }, 1, 'withIntro');
    const descents = [0, 1, 2].map(() => descentOf(player.tap('leftAction').wait(120).world));
    expect(descents).toEqual([0, 1, 1]);
  });

  it('has him hold up what he picks up, and then put it away', () => {
    const { world } = new Player({ objects: [{ Place: 1 }] });
    const flyingItems = new FlyingItems();
    const heldUp = Array.from({ length: 90 }, (_, tick) => {
      flyingItems.advance(world, world.step({ command: tick === 0 ? { verb: 'pickUp' } : null }));
      return flyingItems.isHeldUp;
    });
    expect([heldUp[0], heldUp[30], heldUp[89]]).toEqual([false, true, false]);
  });

  it('gives each creature a voice of its own', () => {
    const pitches = [1, 2, 1].map(
      (creature) => cyberionSoundtrack.cuesFor({ type: 'spoke', creature })[0]!.pitch,
    );
    expect([pitches[0] === pitches[1], pitches[0] === pitches[2]]).toEqual([false, true]);
  });

  it('gives a moment one piano note, and no music', () => {
    const { world } = new Player({ scenes: [{ East: 1 }], pictures: ['moment/mm1e'] }).do('east');
    expect(cyberionSoundtrack.cuesFor({ type: 'momentShown' })).toHaveLength(1);
    expect(cyberionSoundtrack.ambienceOf(world).music).toBeNull();
  });
});

it('the soft buttons are captioned with what they do', () => {
  const captionsIn = ({ world }) =>
    overlayOf(world, { labelFor: () => '' } as any)
      .compose(() => {})
      .widgets.slice(-2)
      .map(({ element }) => element!.text);
  const player = new Player({ creatures: [{ Place: 1, Energy: 50 }] }, 1, 'withIntro');
  expect(captionsIn(player)).toEqual(['Next', 'Skip']);
  expect(captionsIn(player.do('rightAction'))).toEqual(['Talk', 'Menu']);
  expect(captionsIn(player.do('rightAction'))).toEqual(['Choose', 'Close']);
  expect(captionsIn(player.do('attack'))).toEqual(['Attack', 'Back Out']);
});

describe('the splash', () => {
  const [background, ...rest] = fillsOf((context) => drawSplash(context, 0.5));
  const [title, subtitle] = splashScene({ hasPlayed: false, start() {}, back() {} }).widgets as any[];

  it('has a column of #9AB0C8 squares with #E7DC93 borders on #171D37, and one plain #E7DC93 at mid height', () => {
    expect(background).toEqual({ colour: '#171D37', x: 0, y: 0, width: 240, height: 180 });
    const squares = rest.filter(({ colour }) => colour === '#E7DC93');
    const plain = squares.filter(
      ({ x, y }) => !rest.some((fill) => fill.colour === '#9AB0C8' && fill.x === x + 1 && fill.y === y + 1),
    );
    expect(squares.length).toBeGreaterThan(4);
    expect(squares.every(({ x, width, height }) => x === squares[0].x && x > 180 && width === height)).toBe(
      true,
    );
    expect(plain.map(({ y, height }) => y + height / 2)).toEqual([90]);
  });

  it('centres CYBERION left of the column, with "the silent planet" 2 px in, both in #F1F1F0', () => {
    expect([title, subtitle].map(({ text, options }) => [text, options.colour])).toEqual([
      ['CYBERION', '#F1F1F0'],
      ['the silent planet', '#F1F1F0'],
    ]);
    expect(title.area.x + title.area.width / 2).toBe(rest[0].x / 2);
    expect(subtitle.area.x).toBe(title.area.x + 2);
  });

  it('grows a #505D85 line under that, and then blinks white', () => {
    const lines = [0, 0.5, 1].map((progress) => fillsOf((context) => drawSplash(context, progress)).at(-1));
    expect(lines.map(({ width }) => width / subtitle.area.width)).toEqual([0, 0.5, 1]);
    expect(lines[2]).toMatchObject({ colour: '#505D85', x: subtitle.area.x });
    expect(lines[2].y).toBeGreaterThan(subtitle.area.y + subtitle.area.height);
    expect(fillsOf(drawBlink)).toEqual([{ ...background, colour: '#FFFFFF' }]);
  });
});

it('loading a save shows a #D5C980 square orbiting a ring of #67779C squares, on #010C18', () => {
  const [first, later] = [0, 20].map((ticks) => fillsOf((context) => drawLoading(context, ticks)));
  const radius = ({ x, y, width }) => Math.hypot(x + width / 2 - 120, y + width / 2 - 90);
  expect([...new Set(first!.map(({ colour }) => colour))]).toEqual(['#010C18', '#67779C', '#D5C980']);
  expect(later!.slice(0, -1)).toEqual(first!.slice(0, -1));
  expect(later!.at(-1)).not.toEqual(first!.at(-1));
  expect(Math.abs(radius(later!.at(-1)) - radius(first!.at(-1)))).toBeLessThan(1);
});
