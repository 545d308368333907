import path from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { causeOf } from '../files/fileErrors';
import {
  BACKUP_EXTENSION,
  backupToBytes,
  isBackupFile,
  readBackup,
  type Backup,
} from '../store/backup/backupFile';
import { makeBackup } from '../store/backup/makeBackup';
import { restoreBackup } from '../store/backup/restoreBackup';
import type { RecordStore } from '../store/RecordStore';
import type { FileDialogs } from './FileDialogs';
import type { FilePicker } from './FilePicker';
import type { PageLink } from './PageLink';

interface Dependencies {
  readonly window: BrowserWindow;
  readonly page: PageLink;
  readonly store: RecordStore;
  readonly picker: FilePicker;
  readonly files: Pick<FileDialogs, 'export'>;
}

/** Back Up and Restore as the player meets them: a dialog, then a message that says how it went. */
export class BackupDialogs {
  constructor(private readonly deps: Dependencies) {}

  async backUp(): Promise<boolean> {
    let bytes: Uint8Array;
    try {
      bytes = await backupToBytes(await makeBackup(this.deps.store));
    } catch (error) {
      this.tell('problem', `The backup could not be made: ${causeOf(error)}.`);
      return false;
    }
    // Sweden writes the local day as 2030-12-31, which sorts.
    const day = new Date().toLocaleDateString('sv');
    const isWritten = await this.deps.files.export(`Pentacade ${day}.${BACKUP_EXTENSION}`, bytes);
    if (isWritten) this.tell('news', 'Everything has been backed up.');
    return isWritten;
  }

  async restore(): Promise<boolean> {
    const file = await this.deps.picker.pickToOpen({
      name: 'Pentacade backups',
      extensions: [BACKUP_EXTENSION],
    });
    const backup = file === undefined ? null : await this.read(file);
    if (backup !== null) await this.merge(backup);
    return backup !== null;
  }

  /** For a file that was dropped or named at launch. A merge cannot be undone, so it asks. False if it is no backup. */
  async offer(file: string): Promise<boolean> {
    if (!(await isBackupFile(file))) return false;
    const backup = await this.read(file);
    if (backup === null) return true;
    const { response } = await dialog.showMessageBox(this.deps.window, {
      type: 'question',
      title: 'Pentacade',
      message: `Restore ${path.basename(file)}?`,
      detail: 'Its profiles, scores, saves and levels are merged with those that are here.',
      buttons: ['Restore', 'Cancel'],
      cancelId: 1,
      noLink: true,
    });
    if (response === 0) await this.merge(backup);
    return true;
  }

  private async read(file: string): Promise<Backup | null> {
    try {
      return await readBackup(file);
    } catch (error) {
      this.tell(
        'problem',
        `${path.basename(file)} cannot be restored: ${causeOf(error)}. Nothing was changed.`,
      );
      return null;
    }
  }

  /** If a record's write fails the store says so, and keeps trying. */
  private async merge(backup: Backup): Promise<void> {
    try {
      if (await restoreBackup(this.deps.store, backup)) this.tell('news', 'The backup has been restored.');
    } catch (error) {
      this.tell('problem', `The backup's levels could not all be restored: ${causeOf(error)}.`);
    }
  }

  private tell(tone: 'problem' | 'news', text: string): void {
    this.deps.page.notify({ subject: 'backup', tone, text });
  }
}
