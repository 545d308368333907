import { expect, test } from 'vitest';
import { openLevel } from '../../core/levels/openLevel';
import { sourceOfFiles } from '../../core/levels/testing/sourceOfFiles';
import { Run } from '../../core/Run';
import { ninjaRules } from '../shipped';
import { textOf } from '../testing/play';

const open = (files) => openLevel(sourceOfFiles(files, null, 'Village'), [ninjaRules]);

test('a folder of maps is one run, in the order of their names, that earns no goals', async () => {
  const { level, kind, parts, warnings } = await open({
    '10 Moat.txt': textOf('P..T'),
    '2 Yard.txt': textOf('P.T'),
    'read me.txt': 'Have fun',
  });
  expect([level.name, kind, parts]).toEqual(['Village', 'campaign', ['2 Yard.txt', '10 Moat.txt']]);
  expect(warnings).toEqual(['read me.txt: it is not a map, so it was passed over.']);

  const run = Run.start(ninjaRules, { mode: 'campaign', seed: 1, level, ranked: true });
  const pilot = ninjaRules.createAutopilot();
  while (!run.isOver && run.ticks < 5000) run.step(pilot.decide(run.world as any));
  expect(run.result()).toMatchObject({ outcome: 'won', level: 2 });
  expect(ninjaRules.isHomeMade!(run.setup, run.world as any)).toBe(true);
});

test('a folder with one map is that map', async () => {
  expect((await open({ 'yard.txt': textOf('P.T') })).facts()).toMatchObject({ width: 3, targets: 1 });
});

test('a mistake in any map refuses the campaign, by that map’s name', async () => {
  await expect(open({ 'a.txt': textOf('P.T'), 'b.txt': textOf('P..') })).rejects.toThrow(
    'b.txt: the map has no target. Put at least one 18 in it.',
  );
});

test('a hundred maps are too many', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 100 }, (_, index) => [`${index}.txt`, textOf('P.T')]),
  );
  await expect(open(files)).rejects.toThrow('The limit is 99 maps');
});
