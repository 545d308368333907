import { expect, test } from 'vitest';
import { fitInside, rectToWindow } from '../placement';
import { overlap } from '../testing/overlap';
import { STAGE } from '../theme';
import { Panel } from '../widgets/Panel';
import { rect } from '../widgets/rects';
import { MOST_SHOWN, noticesScene } from './noticesScene';
import { playScene } from './playScene';

const GOAL = { subject: 'goal', tone: 'news', text: 'Goal met: A Rather Long Title!' } as const;

const panelsOf = ({ widgets }) => widgets.filter((widget) => widget instanceof Panel).map(({ area }) => area);
const cardsBeside = (field) => panelsOf(noticesScene(Array(MOST_SHOWN.news).fill(GOAL), { field }, () => {}));

test.each([
  [224, 288],
  [480, 360],
])('news keeps above the side panel of a %ix%i field', (width, height) => {
  const field = rectToWindow(rect(0, 0, width, height), fitInside({ width, height }, STAGE));
  const [side] = panelsOf(
    playScene({
      game: { id: 'game', title: 'A Title That Wraps', look: { id: 'game', accent: '#fff', pitch: '' } },
      look: { field: { width, height } },
      seats: null,
      isAssisted: false,
      onPause() {},
      subtitle: 'Arcade',
      best: { name: 'Ada', score: '100' },
      hints: [],
      window: STAGE,
      field,
    }),
  );
  const last = cardsBeside(field).at(-1);
  expect(last.y + last.height).toBeLessThan(side.y);
});

test.each([0, 130])('news keeps below the figures of a field as wide as the window, %i from its top', (y) => {
  expect(cardsBeside({ ...STAGE, y })[0].y).toBeGreaterThan(y + STAGE.height / 6);
});

test.each([
  ['beside it', rect(270, 0, 420, 540), STAGE],
  ['under its figures', STAGE, STAGE],
  ['above it', STAGE, rect(0, -200, 960, 940)],
])('a problem in play keeps off the top of the field: %s', (_where, field, window) => {
  const game = { id: 'game', title: 'Game', look: { id: 'game', accent: '#fff', pitch: '' } };
  const play = { game, look: { field, hudHeight: 60 }, subtitle: '', best: null, hints: [], seats: null };
  const { noticeArea } = playScene({ ...play, isAssisted: false, onPause() {}, window, field });
  const problem = { subject: 'file', tone: 'problem', text: 'A fault in a file. '.repeat(8) } as const;
  const { widgets } = noticesScene([problem], { area: noticeArea, field }, () => {});
  expect(widgets.filter(({ area }) => overlap(area, { ...field, height: 60 }))).toEqual([]);
});
