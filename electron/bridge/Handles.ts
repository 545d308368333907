import path from 'node:path';
import type { FileHandle } from '../../src/model/records/bridge';

/** Numbers for the paths that the player has picked, so that the page can name those and no others. */
export class Handles {
  private readonly paths: string[] = [];

  of(file: string): FileHandle {
    if (!this.paths.includes(file)) this.paths.push(file);
    return { id: this.paths.indexOf(file), name: path.basename(file) };
  }

  pathOf(id: number): string {
    const file = this.paths[id];
    if (file === undefined) throw new Error('That file has not been opened.');
    return file;
  }
}
