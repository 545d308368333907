import { expect, test } from 'vitest';
import { openLevel } from './openLevel';
import { sourceOfFiles } from './testing/sourceOfFiles';
import { WrongKindError } from './WrongKindError';

function game(kind: string, claim: string, refusal?: Error): any {
  const read = async () => (refusal ? Promise.reject(refusal) : { warnings: [] });
  return { id: kind, levelReader: { kind, description: `a ${kind}`, claims: () => claim, read } };
}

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

test('if none can, the first says why, unless the file looked like the kind of another', async () => {
  const map = game('map', 'maybe', new Error('ragged'));
  await expect(open(game('route', 'maybe', new Error('no taxi')), map)).rejects.toThrow('no taxi');
  await expect(open(game('route', 'maybe', new WrongKindError('numbers')), map)).rejects.toThrow('ragged');
});

test('if none wants it, the message says what can be opened', async () => {
  await expect(open(game('route', 'no'), game('map', 'no'))).rejects.toThrow(
    'Pentacade cannot open a.csv. It opens a route or a map.',
  );
});
