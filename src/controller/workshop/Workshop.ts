import type { GameLibrary } from '../services/GameLibrary';
import type { Records } from '../services/Records';
import type { Desks } from './Desks';
import type { LevelKit } from './LevelKit';
import type { Shelf } from './Shelf';

/** What the Workshop's screens share. */
export interface Workshop {
  readonly shelf: Shelf;
  readonly desks: Desks;
  readonly library: GameLibrary;
  readonly records: Pick<Records, 'book' | 'profile'>;
  /** By game id, in the order of the Main Menu. */
  readonly kits: Map<string, LevelKit>;
}

export async function loadKits({ library, kits }: Workshop): Promise<void> {
  for (const game of library.games) {
    const kit = kits.get(game.rules.id) ?? (await game.loadKit?.());
    if (kit !== undefined) kits.set(game.rules.id, kit);
  }
}
