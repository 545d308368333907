import path from 'node:path';
import { TEXT_EXTENSIONS, WORKBOOK_EXTENSIONS } from '../../src/model/core/levels/fileNames';
import { messageOf } from '../../src/model/core/messageOf';
import { causeOf } from '../files/fileErrors';
import { offerPath, type OpenedPath } from '../files/offerPath';
import { safeFileName } from '../files/safeFileName';
import { writeDurably } from '../files/writeDurably';
import type { FileContent } from './channels';
import type { FilePicker } from './FilePicker';
import type { PageLink } from './PageLink';

/** The player's own files, in and out. Paths stop here: the page sees names and ids. */
export class FileDialogs {
  /** Ids run on from one offer to the next, so an old id never reads a new offer's file. */
  private latest: { readonly firstId: number; readonly opened: OpenedPath } | undefined;

  constructor(
    private readonly picker: FilePicker,
    private readonly page: PageLink,
    /** True if it has dealt with the file, which is then not the page's to open. */
    private readonly openAsBackup: (file: string) => Promise<boolean>,
  ) {}

  async open(target: string): Promise<void> {
    try {
      if (await this.openAsBackup(target)) return;
      const opened = await offerPath(target);
      const firstId =
        this.latest === undefined ? 0 : this.latest.firstId + this.latest.opened.offer.files.length;
      this.latest = { firstId, opened };
      const files = opened.offer.files.map((file) => ({ ...file, id: firstId + file.id }));
      this.page.send({ type: 'file-opened', offer: { ...opened.offer, files } });
    } catch (error) {
      this.page.notify({ subject: 'open', tone: 'problem', text: messageOf(error) });
    }
  }

  async choose(): Promise<void> {
    const file = await this.picker.pickToOpen({
      name: 'Levels and replays',
      extensions: [...TEXT_EXTENSIONS, ...WORKBOOK_EXTENSIONS, 'pentacade'],
    });
    if (file !== undefined) await this.open(file);
  }

  async read(id: number): Promise<FileContent> {
    if (this.latest === undefined) return { problem: 'No file has been opened.' };
    try {
      return { bytes: await this.latest.opened.read(id - this.latest.firstId) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }

  async export(suggestedName: string, content: string | Uint8Array): Promise<boolean> {
    const filePath = await this.picker.pickToSave(safeFileName(suggestedName));
    if (filePath === undefined) return false;
    try {
      await writeDurably(filePath, content);
      return true;
    } catch (error) {
      const text = `${path.basename(filePath)} could not be saved: ${causeOf(error)}.`;
      this.page.notify({ subject: 'export', tone: 'problem', text });
      return false;
    }
  }
}
