import { expect, it, vi } from 'vitest';
import { GameLibrary } from './GameLibrary';

function libraryOf(...ids) {
  const listings = ids.map((id) => ({ load: vi.fn(() => Promise.resolve({ rules: { id } })) }));
  return { listings, library: new GameLibrary(listings) };
}

it('loads nothing until it is asked to, and then each game once, keeping their order', async () => {
  const { listings, library } = libraryOf('a', 'b');
  expect(listings[0].load).not.toHaveBeenCalled();

  await Promise.all([library.load(), library.load()]);
  expect(library.games.map(({ rules }) => rules.id)).toEqual(['a', 'b']);
  expect(listings[0].load).toHaveBeenCalledOnce();
});

it('meets only the last of the requests made while it loads, and later ones at once', async () => {
  const { library } = libraryOf('a');
  const met = [];
  library.whenLoaded(() => met.push('first'));
  library.whenLoaded(() => met.push('second'));
  expect(met).toEqual([]);

  await library.load();
  library.whenLoaded(() => met.push('third'));
  expect(met).toEqual(['second', 'third']);
});
