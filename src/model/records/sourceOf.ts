import type { LevelSource } from '../core/levels/LevelReader';
import type { FileOffer } from './bridge';

/** An offer of files, in the form that a game's reader takes. */
export function sourceOf(offer: FileOffer, read: (id: number) => Promise<Uint8Array>): LevelSource {
  const files = offer.files.map(({ id, name, bytes }) => ({ name, bytes, read: () => read(id) }));
  return {
    folderName: offer.folderName,
    chosen: files.find(({ name }) => name === offer.chosen) ?? null,
    files,
    links: offer.links,
    handle: offer.handle,
  };
}
