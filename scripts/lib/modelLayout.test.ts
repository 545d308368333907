import fs from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../electron/testing/scratchFolder';
import { modelLayout } from './modelLayout.mjs';

test('the mark changes with any field of the model, and not with its tests', () => {
  const { locate } = scratchFolder();
  const markWith = (name, text) => {
    fs.mkdirSync(locate('galaga/testing'), { recursive: true });
    fs.writeFileSync(locate(name), text);
    return modelLayout(locate('.'));
  };
  const first = markWith('galaga/Ship.ts', 'class Ship { x = 0; y = 0; }');
  expect(markWith('galaga/Ship.test.ts', 'test()')).toBe(first);
  expect(markWith('galaga/testing/play.ts', 'play()')).toBe(first);
  expect(markWith('galaga/Ship.ts', 'class Ship { y = 0; x = 0; }')).not.toBe(first);
});
