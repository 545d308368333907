import { expect, test } from 'vitest';
import { rect } from '../widgets/rects';
import { captionScene } from './captionScene';

test('a caption keeps above the bar at the foot of a field, at any scale', () => {
  const look = { accent: '#fff', field: { width: 200, height: 100 }, footHeight: 20 };
  const { widgets } = captionScene({ text: 'Rewind', note: 'Assisted' }, look, rect(0, 50, 800, 400));
  expect(Math.max(...widgets.map(({ area }) => area.y + area.height))).toBeLessThanOrEqual(50 + 400 - 80);
});
