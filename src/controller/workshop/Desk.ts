import { filesFrom, markOf, type LevelFiles } from '../../model/core/levels/LevelFiles';
import type { FileHandle, LevelSource } from '../../model/core/levels/LevelReader';
import type { DesktopBridge, WorkshopBridge } from '../../model/records/bridge';
import { labelOf, type LevelPack } from '../../model/records/levelPack';
import { draftIdOf } from '../../model/records/ShelfCard';
import { sourceOf } from '../../model/records/sourceOf';
import type { Labels } from '../../model/workshop/EditedDocument';
import type { Notices } from '../services/Notices';
import type { Shelf } from './Shelf';

export interface DeskDependencies {
  readonly shelf: Shelf;
  readonly desktop: WorkshopBridge & Pick<DesktopBridge, 'readFile'>;
  readonly notices: Pick<Notices, 'post'>;
}

/** Where a level came from. */
export interface Origin {
  /** On the shelf, or the one that it will have there. */
  readonly id: string;
  readonly pack: LevelPack;
  /** The player's own file or folder, which Save keeps in step with the shelf. */
  readonly handle: FileHandle | null;
  /** Its pack is unsaved work that has been taken up again. */
  readonly isDraft?: boolean;
  /** It was not begun in the Workshop, so its maker expects Save to ask for a file. */
  readonly needsFile?: boolean;
}

/** A new version of the level: its files, and whichever labels have changed. */
export type Revision = LevelFiles & Partial<Labels>;

/** The one level that an editor has open: its place on the shelf, its file and its draft. */
export class Desk {
  readonly id: string;
  readonly isDraft: boolean;
  /** As last saved, or as it was opened. */
  pack: LevelPack;
  handle: FileHandle | null;
  private needsFile: boolean;

  constructor(
    private readonly deps: DeskDependencies,
    { id, pack, handle, isDraft = false, needsFile = false }: Origin,
  ) {
    this.id = id;
    this.pack = pack;
    this.handle = handle;
    this.isDraft = isDraft;
    this.needsFile = needsFile;
  }

  get title(): string {
    return this.handle?.name ?? (this.needsFile ? this.pack.chosen : null) ?? this.pack.name;
  }

  /** Whether it has a file, or is to have one. */
  get isForFile(): boolean {
    return this.handle !== null || this.needsFile;
  }

  /** To the shelf, and to its file if it has one. False if it was cancelled, or the player has been told why not. */
  async save(revision: Revision): Promise<boolean> {
    const { handle, deps } = this;
    if (handle === null) return this.needsFile ? this.saveAs(revision) : this.shelve(revision);
    const problem = await this.whyNotWritten(handle, revision);
    if (problem === null) {
      const isWritten = (await deps.desktop.saveFiles(filesOf(revision), handle.id)) !== null;
      return (await this.shelve(revision)) && isWritten;
    }
    this.handle = null;
    const text = `${handle.name} ${problem}, so this is saved in the Workshop alone. Save As writes a file.`;
    deps.notices.post({ subject: 'file', tone: 'problem', text });
    return this.shelve(revision);
  }

  async saveAs(revision: Revision): Promise<boolean> {
    const handle = await this.deps.desktop.saveFiles(filesOf(revision), null);
    if (handle === null) return false;
    this.handle = handle;
    this.needsFile = false;
    const [only, other] = revision.files;
    if (revision.chosen === null || only === undefined || other !== undefined) return this.shelve(revision);
    return this.shelve({ ...revision, chosen: handle.name, files: [{ ...only, name: handle.name }] });
  }

  /** To the shelf alone. */
  async shelve(revision: Revision): Promise<boolean> {
    const pack = this.revised(revision);
    if (!(await this.deps.shelf.put(this.id, pack, this.handle))) return false;
    this.pack = pack;
    return true;
  }

  /** The player's files as they are now, with a stamp that changes when they do. Null if there are none. */
  async reopen(): Promise<{ readonly source: LevelSource; readonly stamp: string } | null> {
    const { desktop } = this.deps;
    const offer = this.handle && (await desktop.reopen(this.handle.id));
    return offer && { source: sourceOf(offer, (id) => desktop.readFile(id)), stamp: offer.stamp ?? '' };
  }

  showFiles(): void {
    if (this.handle !== null) this.deps.desktop.showFiles(this.handle.id);
  }

  async keepDraft(revision: Revision): Promise<void> {
    await this.deps.shelf.put(draftIdOf(this.id), this.revised(revision), this.handle);
  }

  dropDraft(): Promise<void> {
    return this.deps.shelf.remove(draftIdOf(this.id));
  }

  /** A proof is of the level as it was. */
  private revised({ name, author, ...files }: Revision): LevelPack {
    const { pack } = this;
    return {
      ...pack,
      ...filesOf(files),
      name: labelOf(name ?? '') || pack.name,
      author: labelOf(author ?? pack.author),
      proof: markOf(files) === markOf(pack) ? pack.proof : null,
    };
  }

  /** Work that was done in another program must not be written over, nor another level's file, nor a file changed to another format. */
  private async whyNotWritten(handle: FileHandle, { chosen, files }: Revision): Promise<string | null> {
    const now = await this.reopen();
    if (now === null) return 'is no longer there';
    const known = await this.deps.shelf.packOf(this.id).catch(() => this.pack);
    const ownNames = known.files.map(({ name }) => name);
    if (now.source.chosen !== null && chosen !== handle.name)
      return ownNames.includes(chosen ?? '') ? 'belongs to another level too' : 'is in another format';

    const onDisk = await filesFrom(now.source, ownNames).catch(() => null);
    if (onDisk === null || markOf(onDisk) !== markOf(known)) return 'has been changed by another program';
    const newNames = files
      .filter(({ name }) => !ownNames.includes(name))
      .map(({ name }) => name.toLowerCase());
    const inTheWay = now.source.files.find(({ name }) => newNames.includes(name.toLowerCase()));
    return inTheWay === undefined ? null : `would write over the ${inTheWay.name} that is there already`;
  }
}

function filesOf({ folderName, chosen, files }: LevelFiles): LevelFiles {
  return { folderName, chosen, files };
}
