import { expect, test } from 'vitest';
import { fitInside, rectToWindow } from '../placement';
import { STAGE } from '../theme';
import { Panel } from '../widgets/Panel';
import { rect } from '../widgets/rects';
import { MOST_SHOWN, noticesScene } from './noticesScene';
import { playScene } from './playScene';

const GOAL = { subject: 'goal', tone: 'news', text: 'Goal met: A Rather Long Title!' } as const;

const panelsOf = ({ widgets }) => widgets.filter((widget) => widget instanceof Panel).map(({ area }) => area);
const cardsBeside = (field) => panelsOf(noticesScene(Array(MOST_SHOWN.news).fill(GOAL), field, () => {}));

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
