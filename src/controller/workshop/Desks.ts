import type { LevelFiles } from '../../model/core/levels/LevelFiles';
import type { FileHandle } from '../../model/core/levels/LevelReader';
import { draftIdOf, isDraftId, savedIdOf } from '../../model/records/ShelfCard';
import type { Labels } from '../../model/workshop/EditedDocument';
import { packOf } from '../../model/workshop/openLevelOrPack';
import { newId } from '../services/newId';
import type { Records } from '../services/Records';
import { Desk, type DeskDependencies } from './Desk';

interface Dependencies extends DeskDependencies {
  readonly records: Pick<Records, 'profile'>;
}

/** Lays a level on a desk, wherever it comes from. */
export class Desks {
  constructor(private readonly deps: Dependencies) {}

  /** By whoever is playing. It reaches the shelf when it is first saved. */
  forNew(game: string, files: LevelFiles, name: string, { needsFile = false } = {}): Desk {
    const pack = packOf(game, files, name, this.deps.records.profile.name);
    return new Desk(this.deps, { id: newId(), pack, handle: null, needsFile });
  }

  /** For a file that is opened in an editor, which is shelved even if it cannot be played yet. */
  async forFile(
    game: string,
    files: LevelFiles,
    { name, author }: Labels,
    handle: FileHandle | null,
  ): Promise<Desk> {
    const { shelf } = this.deps;
    const pack = packOf(game, files, name, author);
    const id = await shelf.adoptPack(pack, handle);
    const shelved = id === null ? pack : await shelf.packOf(id);
    return new Desk(this.deps, { id: id ?? newId(), pack: shelved, handle });
  }

  /** A level that has a draft opens as that draft, so that newer work never replaces it unseen. */
  async forShelved(id: string): Promise<Desk> {
    const { shelf } = this.deps;
    const savedId = savedIdOf(id);
    const entry = shelf.find(draftIdOf(savedId)) ?? shelf.find(id);
    if (entry === undefined) throw new Error('That level is no longer on the shelf.');
    const pack = await shelf.packOf(entry.id);
    return new Desk(this.deps, { id: savedId, pack, handle: entry.handle, isDraft: isDraftId(entry.id) });
  }
}
