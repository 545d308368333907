import { existsSync } from 'node:fs';
import path from 'node:path';
import { TEXT_EXTENSIONS, WORKBOOK_EXTENSIONS } from '../../src/model/core/levels/fileNames';
import { messageOf } from '../../src/model/core/messageOf';
import type { FileHandle, FileOffer, LevelFiles } from '../../src/model/records/bridge';
import { PACK_EXTENSION } from '../../src/model/records/levelPack';
import { causeOf } from '../files/fileErrors';
import { offerPath, type OpenedPath } from '../files/offerPath';
import { safeFileName } from '../files/safeFileName';
import { writeDurably } from '../files/writeDurably';
import { writeLevelFiles } from '../files/writeLevelFiles';
import type { FileContent } from './channels';
import type { FilePicker } from './FilePicker';
import { Handles } from './Handles';
import type { PageLink } from './PageLink';

/** The player's own files, in and out. Paths stop here: the page sees names and ids. */
export class FileDialogs {
  readonly handles = new Handles();
  /** The file that was last opened, and the one that an editor last looked at again. */
  private readonly latest = new Map<
    'opened' | 'reopened',
    { readonly firstId: number; readonly opened: OpenedPath }
  >();
  /** Ids run on from one offer to the next, so an old id never reads a new offer's file. */
  private nextId = 0;

  constructor(
    private readonly picker: FilePicker,
    private readonly page: PageLink,
    /** True if it has dealt with the file, which is then not the page's to open. */
    private readonly openAsBackup: (file: string) => Promise<boolean>,
  ) {}

  async open(target: string): Promise<void> {
    try {
      if (await this.openAsBackup(target)) return;
      this.page.send({ type: 'file-opened', offer: await this.offer(target, 'opened') });
    } catch (error) {
      this.page.notify({ subject: 'open', tone: 'problem', text: messageOf(error) });
    }
  }

  reopen(handle: number): Promise<FileOffer | null> {
    return this.offer(this.handles.pathOf(handle), 'reopened').catch(() => null);
  }

  async choose(): Promise<void> {
    const file = await this.picker.pickToOpen({
      name: 'Levels and replays',
      extensions: [...TEXT_EXTENSIONS, ...WORKBOOK_EXTENSIONS, 'pentacade', PACK_EXTENSION.slice(1)],
    });
    if (file !== undefined) await this.open(file);
  }

  async read(id: number): Promise<FileContent> {
    const offers = [...this.latest.values()].sort((a, b) => b.firstId - a.firstId);
    const latest = offers.find(({ firstId }) => firstId <= id) ?? offers[0];
    if (latest === undefined) return { problem: 'No file has been opened.' };
    try {
      return { bytes: await latest.opened.read(id - latest.firstId) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }

  async export(suggestedName: string, content: string | Uint8Array): Promise<boolean> {
    const filePath = await this.picker.pickToSave(safeFileName(suggestedName));
    return filePath !== undefined && this.write(filePath, () => writeDurably(filePath, content));
  }

  async saveLevel(level: LevelFiles, handle: number | null): Promise<FileHandle | null> {
    const target = handle === null ? await this.pickForLevel(level) : this.handles.pathOf(handle);
    const isWritten =
      target !== undefined && (await this.write(target, () => writeLevelFiles(level, target)));
    return isWritten ? this.handles.of(target) : null;
  }

  /** Several files get a new folder, since the dialog could not ask about replacing each. */
  private async pickForLevel({ folderName, chosen, files }: LevelFiles): Promise<string | undefined> {
    if (chosen !== null && files.length === 1) return this.picker.pickToSave(safeFileName(chosen));
    const folder = await this.picker.pickToSave(safeFileName(folderName.replaceAll('.', ' ')));
    if (folder === undefined || !existsSync(folder)) return folder;
    const text = `${path.basename(folder)} is there already. This level is several files, so it needs the name of a new folder.`;
    this.page.notify({ subject: 'export', tone: 'problem', text });
    return undefined;
  }

  private async write(target: string, work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      const text = `${path.basename(target)} could not be saved: ${causeOf(error)}.`;
      this.page.notify({ subject: 'export', tone: 'problem', text });
      return false;
    }
  }

  private async offer(target: string, slot: 'opened' | 'reopened'): Promise<FileOffer> {
    const opened = await offerPath(target);
    const firstId = this.nextId;
    this.nextId += opened.offer.files.length;
    this.latest.set(slot, { firstId, opened });
    const files = opened.offer.files.map((file) => ({ ...file, id: firstId + file.id }));
    return { ...opened.offer, files, handle: this.handles.of(path.resolve(target)) };
  }
}
