import { expect, test } from 'vitest';
import { unpack, pack } from '../../src/model/records/compression';
import { complete, openSave } from '../../src/model/replay/rebuild';
import { EXPECTED, readSave, rulesOf, saveText } from './testing/samples';

test.each(Object.entries(EXPECTED.saves))('%s continues from its score', (name, expected: any) => {
  const rules = rulesOf(expected.game);
  const recorder = complete(openSave(rules, (readSave(saveText(name)) as any).data));
  const { run } = recorder;
  const { mode, rulesVersion } = run.setup;
  expect({ game: rules.id, mode, ticks: run.ticks, score: run.world.score }).toEqual(expected);
  expect(rulesVersion).toBe(1);

  const pilot = rules.createAutopilot();
  for (let tick = 0; tick < 60; tick++) recorder.step(pilot.decide(run.world));
  expect(complete(openSave(rules, recorder.save())).run.result()).toEqual(run.result());
});

const withInputs = (save, inputs) => (save.chapters[0].inputs = inputs(save.chapters[0].inputs));

test.each([
  ['its ticks', (save) => (save.ticks += 100)],
  ['its level', (save) => (save.level.content = save.level.content.slice(1))],
  ['its snapshot', (save) => (save.snapshot = save.snapshot.replace('0', '1'))],
  ['the number of its inputs', (save) => withInputs(save, (packed) => pack(`1${unpack(packed)}`))],
  [
    'its packed inputs',
    (save) =>
      withInputs(save, (packed) => packed.slice(0, 30) + (packed[30] === 'A' ? 'B' : 'A') + packed.slice(31)),
  ],
])('a released save with a change in %s is found damaged as it is read', (_what, spoil) => {
  const file = JSON.parse(saveText('saves/taxi-Fireball.json'));
  spoil(file.data);
  expect(readSave(JSON.stringify(file)).kind).toBe('damaged');
});

test('one whose seed has changed reads, but does not open into some other run', () => {
  const file = JSON.parse(saveText('saves/galaga-RescuedShip.json'));
  file.data.seed++;
  const { data } = readSave(JSON.stringify(file)) as any;
  expect(() => complete(openSave(rulesOf('galaga'), data))).toThrow('its inputs do not lead to its score');
});
