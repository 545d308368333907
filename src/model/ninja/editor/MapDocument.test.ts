import { describe, expect, test } from 'vitest';
import { formatMap } from '../map/formatMap';
import { draw, textOf } from '../testing/play';
import { CODE } from '../tuning';
import { Brush } from './Brush';
import { Clipboard } from './Clipboard';
import { MapDetails } from './MapDetails';
import { MapDocument } from './MapDocument';

const open = (picture, ...comments) => new MapDocument(draw(picture, ...comments));
const expectMap = (document, picture, ...comments) =>
  expect(formatMap(document.draft)).toBe(textOf(picture, ...comments));

function drag(document, tool, ...path) {
  const brush = Object.assign(new Brush(document), { tool, code: CODE.stone });
  brush.moveTo({ x: path[0][0], y: path[0][1] });
  brush.down();
  for (const [x, y] of path.slice(1)) brush.moveTo({ x, y });
  brush.up();
  return brush;
}

test('a new map can be played as it is', () => {
  expect(new MapDocument()).toMatchObject({
    isPlayable: true,
    findings: [],
    hasUnsavedWork: false,
    canUndo: false,
  });
});

test('a stroke leaves no gaps, stops at the edge, and is undone and redone as one', () => {
  const document = open('P... .... ...T');
  const brush = drag(document, 'pen', [0, 1], [9, 1], [3, 0]);
  expectMap(document, 'P..# #### ...T');
  expect(brush.codeAtCursor).toBe(CODE.stone);
  document.undo();
  document.undo();
  expectMap(document, 'P... .... ...T');
  document.redo();
  expectMap(document, 'P..# #### ...T');
});

test('a new change drops what could be redone, and painting nothing new is no change', () => {
  const document = open('P#.T');
  drag(document, 'pen', [1, 0]);
  expect(document.canUndo).toBe(false);
  drag(document, 'pen', [2, 0]);
  document.undo();
  drag(document, 'pen', [3, 0]);
  expect(document.canRedo).toBe(false);
});

test('a box is an outline, and a fill stops at other cells and does not wrap', () => {
  const document = open('..... ..... .....');
  drag(document, 'box', [3, 2], [1, 0]);
  expectMap(document, '.###. .#.#. .###.');
  drag(document, 'fill', [4, 1]);
  expectMap(document, '.#### .#.## .####');
});

test('painting the player moves her, even with a fill', () => {
  const document = open('P...T');
  document.fill({ x: 2, y: 0 }, CODE.player);
  expectMap(document, '..P.T');
});

test('resizing keeps the top left and the comments, within the limits', () => {
  const document = open('P#T ###', 'mine');
  document.resize({ width: 2, height: 3 });
  expectMap(document, 'P# ## ..', 'mine');
  document.resize({ width: 9999, height: 9999 });
  document.fill({ x: 511, y: 511 }, CODE.monster);
  expect([document.draft.width, document.findings.map(({ cause }) => cause).join()]).toEqual([
    512,
    expect.stringContaining('too many'),
  ]);
});

test('the check follows every change', () => {
  const document = open('P.T');
  drag(document, 'pen', [1, 0]);
  expect([document.isPlayable, document.findings]).toMatchObject([false, [{ cell: 2 }]]);
  document.undo();
  expect(document.isPlayable).toBe(true);
});

test('work is unsaved until that very draft is saved', () => {
  const document = open('P..T');
  drag(document, 'pen', [1, 0]);
  const beingSaved = document.draft;
  drag(document, 'pen', [2, 0]);
  document.markSaved(beingSaved);
  expect(document.hasUnsavedWork).toBe(true);
  document.undo();
  expect(document.hasUnsavedWork).toBe(false);
});

describe('the form of size and rules', () => {
  const COMMENTS = ['name: Old', 'hint: One', 'hint: Two', 'by Ada', 'Par = 30'];

  test('rewrites only what was changed, where it stood, as one step', () => {
    const document = open('P.T', ...COMMENTS);
    const details = new MapDetails(document);
    details.write('name', '');
    details.write('hint', ' New  one ');
    details.set('smoke', 10);
    details.set('width', 4);
    details.toggleRace();
    details.nextSeason();
    details.apply();
    expectMap(
      document,
      'P.T.',
      'hint: New one',
      'hint: Two',
      'by Ada',
      'Par = 30',
      'season: summer',
      'race: yes',
      'smoke: 5',
    );
    document.undo();
    expectMap(document, 'P.T', ...COMMENTS);
  });

  test('says what a smaller size would cut off, and nothing of bare floor', () => {
    const details = new MapDetails(open('..P. T#M. TT..'));
    details.set('width', 3);
    expect(details.loss).toBeNull();
    details.set('width', 1);
    details.set('height', 1);
    expect(details.loss).toBe('the player, 3 targets, 1 monster and 1 cell of walls and other things');
  });

  test('loses no cells to a side that is shrunk and grown again', () => {
    const document = open('P.T');
    const details = new MapDetails(document);
    details.set('width', -10);
    details.set('width', 3);
    details.apply();
    expect(document.hasUnsavedWork).toBe(false);
  });
});

test('the check speaks of a target and the player, and never of their codes', () => {
  expect(open('...').findings.map(({ cause }) => cause)).toEqual([
    'the map has no player.',
    'the map has no target.',
  ]);
});

describe('a selection', () => {
  function select(picture, ...corners) {
    const document = open(picture);
    const brush = drag(document, 'select', ...corners);
    const clipboard = new Clipboard();
    const pasteAt = (x, y) => {
      clipboard.load(brush);
      brush.moveTo({ x, y });
      brush.down();
    };
    return { document, brush, clipboard, pasteAt };
  }

  test('is pasted as one step, less what hangs over the edge and less a second player', () => {
    const { document, brush, clipboard, pasteAt } = select('P#.. TM.. ....', [1, 1], [0, 0]);
    clipboard.copy(brush);
    pasteAt(2, 2);
    expectMap(document, 'P#.. TM.. ...#');
    pasteAt(3, 0);
    expectMap(document, 'P#.. TM.T ...#');
    document.undo();
    expectMap(document, 'P#.. TM.. ...#');
  });

  test('that is cut takes the player with it', () => {
    const { document, brush, clipboard, pasteAt } = select('P#.. ...T', [0, 0], [1, 0]);
    clipboard.cut(brush);
    pasteAt(1, 1);
    expectMap(document, '.... .P#T');
  });

  test('is mirrored where it stands; with none, the whole map is', () => {
    const { document, brush, clipboard } = select('P#.M T...', [0, 0], [2, 0]);
    clipboard.mirror(brush, 'across');
    expectMap(document, '.#PM T...');
    brush.choose('pen');
    clipboard.mirror(brush, 'down');
    expectMap(document, 'T... .#PM');
  });

  test('can be mirrored on its way, which makes the other half of a map', () => {
    const { document, brush, clipboard, pasteAt } = select('#T.. P#..', [0, 0], [1, 1]);
    clipboard.copy(brush);
    clipboard.load(brush);
    clipboard.mirror(brush, 'across');
    pasteAt(2, 0);
    expectMap(document, '#TT# P##.');
  });
});
