import { describe, expect, test } from 'vitest';
import { formatMap } from '../map/formatMap';
import { draw, textOf } from '../testing/play';
import { CODE } from '../tuning';
import { Brush } from './Brush';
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
    details.adjust('smoke', 10);
    details.adjust('width', 1);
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

  test('loses no cells to a side that is shrunk and grown again', () => {
    const document = open('P.T');
    const details = new MapDetails(document);
    details.adjust('width', -10);
    details.adjust('width', 2);
    details.apply();
    expect(document.hasUnsavedWork).toBe(false);
  });
});
