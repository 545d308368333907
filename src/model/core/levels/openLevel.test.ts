import { expect, test } from 'vitest';
import { openLevel } from './openLevel';
import { sourceOfFiles } from './testing/sourceOfFiles';

function game(kind: string, claim: string, refusal?: Error): any {
  const read = async () => (refusal ? Promise.reject(refusal) : { warnings: [] });
  return {
    id: kind,
    levelReader: {
      kind,
      description: `a ${kind}`,
      claims: () => claim,
      recognises: ({ text }) => text === kind,
      read,
    },
  };
}

const holding = (text, ...games) => openLevel(sourceOfFiles({ 'a.csv': text }, 'a.csv'), games);
const open = (...games) => openLevel(sourceOfFiles({ 'a.csv': '' }, 'a.csv'), games);

test('a reader that is sure is the only one asked', async () => {
  await expect(open(game('route', 'maybe'), game('map', 'surely', new Error('ragged')))).rejects.toThrow(
    'ragged',
  );
});

test('of those that might want it, the first that can read it does', async () => {
  const opened = await open({}, game('route', 'maybe', new Error()), game('map', 'maybe'));
  expect(opened.rules.id).toBe('map');
});

test('if none can, the first says why, unless another knows the content', async () => {
  const map = game('map', 'maybe', new Error('ragged'));
  await expect(open(game('route', 'maybe', new Error('no taxi')), map)).rejects.toThrow('no taxi');
  await expect(holding('map', game('route', 'surely', new Error('no taxi')), map)).rejects.toThrow('ragged');
});

test('a file under the wrong name is read as what it holds', async () => {
  const opened = await holding('route', game('map', 'surely', new Error('ragged')), game('route', 'no'));
  expect(opened.rules.id).toBe('route');
});

test("a mistake in a folder's own level does not open another that lies beside it", async () => {
  const games = [game('story', 'surely', new Error('no scenes')), game('route', 'no')];
  await expect(openLevel(sourceOfFiles({ 'a.csv': 'route' }, null), games)).rejects.toThrow('no scenes');
});

test('if none wants it, the message says what can be opened', async () => {
  await expect(open(game('route', 'no'), game('map', 'no'))).rejects.toThrow(
    'Pentacade cannot open a.csv. It opens a route or a map.',
  );
});
