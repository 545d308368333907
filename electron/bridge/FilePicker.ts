import { existsSync } from 'node:fs';
import path from 'node:path';
import { dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { StoredRecord } from '../store/StoredRecord';
import type { WindowState } from '../window/WindowState';

const ALL_FILES: FileFilter = { name: 'All files', extensions: ['*'] };

/** Not the end of `Run 1.5` or of `Mr. Smith`. */
const EXTENSION = /\.[a-z][a-z\d-]*$/i;

/** The system's Open and Save dialogs. They start where the last one ended; left alone, Electron starts in Downloads. */
export class FilePicker {
  constructor(
    private readonly window: BrowserWindow,
    private readonly record: StoredRecord<WindowState>,
  ) {}

  async pickToOpen(filter: FileFilter): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.lastFolder,
      filters: [filter, ALL_FILES],
      properties: ['openFile'],
    });
    const [file] = filePaths;
    if (file !== undefined) this.rememberFolderOf(file);
    return file;
  }

  /** A name typed without an extension gets that of the suggested one. */
  async pickToSave(suggestedName: string): Promise<string | undefined> {
    const extension = path.extname(suggestedName);
    const ownKind = { name: `${extension} files`, extensions: [extension.slice(1)] };
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: path.join(this.lastFolder ?? '', suggestedName),
      filters: extension === '' ? [] : [ownKind, ALL_FILES],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return undefined;
    this.rememberFolderOf(filePath);
    if (extension === '' || EXTENSION.test(filePath)) return filePath;

    // Windows and macOS add it from the filter. Linux does not, and so has not asked about replacing that file.
    const completed = filePath + extension;
    return existsSync(completed) ? this.pickToSave(path.basename(completed)) : completed;
  }

  /** Unless it has gone, as a memory stick does. */
  private get lastFolder(): string | undefined {
    const { dialogFolder } = this.record.data;
    return dialogFolder !== undefined && existsSync(dialogFolder) ? dialogFolder : undefined;
  }

  private rememberFolderOf(file: string): void {
    void this.record.store({ ...this.record.data, dialogFolder: path.dirname(file) });
  }
}
