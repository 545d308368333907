import { describe, expect, it } from 'vitest';
import { satisfies } from './packages.mjs';

const locked = {
  '': { version: '0.1.0' },
  vite: { version: '8' },
  fsevents: { version: '2', optional: true },
};

describe('satisfies', () => {
  it("holds without another system's optional binaries", () => {
    expect(satisfies(locked, { vite: { version: '8' } })).toBe(true);
  });

  it.each([
    ['a fresh clone', {}],
    ['a changed version', { vite: { version: '7' } }],
    ['a changed optional version', { vite: { version: '8' }, fsevents: { version: '1' } }],
  ])('fails for %s', (_, installed) => {
    expect(satisfies(locked, installed)).toBe(false);
  });
});
