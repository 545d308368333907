import { decode } from 'fast-png';
import { strFromU8 } from 'fflate';
import { describeLink } from '../../core/levels/fileNames';
import type { LevelSource, SourceFile } from '../../core/levels/LevelReader';
import { describeAt, type Place } from '../../core/levels/Place';
import { messageOf } from '../../core/messageOf';
import { DIRECTIONS } from '../compass';
import type { Adventure } from '../story/Adventure';
import { EXIT_COLUMNS } from '../story/Scene';
import { LIMITS } from '../tuning';
import type { Tables } from './AdventureContent';
import { plainName } from './columns';
import { rowsOf } from './Row';

// Every JavaScript host has this, but its type comes only with the DOM's or Node's.
declare const btoa: (binary: string) => string;

const BYTES_PER_KILOBYTE = 1024;
const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';
const BIT_DEPTH_AT = 24;
const INTERLACE_AT = 28;
const PNG_END = 'IEND';
const PICTURE_FOLDER = /^(building|object|creature|moment|backdrop|hero|title)$/i;
const MOMENT = /^moment\/mm\d+[nesw]$/;

/** Gathers the pictures that an adventure uses from those beside it. No fault in a picture stops the story. */
export class Gallery {
  readonly pictures: Record<string, string> = {};
  /** The names of their files. */
  readonly parts: string[] = [];
  readonly warnings: string[] = [];
  private readonly beside: ReadonlyMap<string, SourceFile>;
  private readonly links: readonly string[];
  private readonly asked = new Set<string>();
  private bytesKept = 0;

  constructor(
    { files, links = [] }: LevelSource,
    private readonly builtIn: readonly string[],
  ) {
    const pngs = files.filter(({ name }) => /\.png$/i.test(name));
    this.beside = new Map(pngs.map((file) => [pathOf(file.name), file]));
    this.links = links;
  }

  async gather(tables: Tables, { script, settings }: Adventure): Promise<void> {
    for (const row of rowsOf<'Scene'>(tables.Scene)) {
      for (const column of DIRECTIONS.map((side) => `At${EXIT_COLUMNS[side]}` as const)) {
        await this.require('building', row.picture(column), row.placeOf(column));
      }
      await this.require('backdrop', row.picture('Backdrop'), row.placeOf('Backdrop'));
    }
    for (const row of rowsOf<'Object'>(tables.Object)) {
      const folder = row.direction('At') === null ? 'object' : 'building';
      await this.require(folder, row.picture('Resource'), row.placeOf('Resource'));
    }
    for (const row of rowsOf<'Creature'>(tables.Creature)) {
      await this.require('creature', row.picture('Resource'), row.placeOf('Resource'));
    }
    for (const [id, row] of rowsOf<'Line'>(tables.Line).entries()) {
      for (const { folder, name } of script.line(id).pictures)
        await this.require(folder, name, row.placeOf('Picture'));
    }
    for (const row of rowsOf<'Setting'>(tables.Setting)) {
      const setting = plainName(row.text('Setting'));
      if (setting === 'hero') await this.require('hero', settings.hero, row.placeOf('Value'));
      if (setting === 'titlepicture')
        await this.require('title', settings.titlePicture, row.placeOf('Value'));
    }
    for (const path of this.beside.keys()) if (MOMENT.test(path)) await this.take(path);
    // They go first, since they explain any picture that is missing.
    this.warnings.unshift(...this.links.filter((link) => this.wouldUse(link)).map(describeLink));
  }

  private wouldUse(name: string): boolean {
    return PICTURE_FOLDER.test(name) || this.asked.has(pathOf(name)) || MOMENT.test(pathOf(name));
  }

  private async require(folder: string, name: string, place: Place): Promise<void> {
    const path = `${folder}/${name}`;
    if (name !== '' && !this.asked.has(path) && !this.beside.has(path) && !this.builtIn.includes(path)) {
      this.warnings.push(describeAt(place, `there is no picture ${path}.png, so a stand-in is drawn.`));
    }
    await this.take(path);
    if (folder === 'creature' || folder === 'hero') await this.take(`${path}-2`);
  }

  private async take(path: string): Promise<void> {
    const file = this.asked.has(path) ? undefined : this.beside.get(path);
    this.asked.add(path);
    if (file === undefined) return;
    try {
      const fault = this.faultInSize(file) ?? this.keep(path, file.name, await file.read());
      if (fault !== null) this.warnings.push(describeAt({ file: file.name }, `${fault}, so it is not used.`));
    } catch (unreadable) {
      this.warnings.push(messageOf(unreadable));
    }
  }

  private faultInSize({ bytes }: SourceFile): string | null {
    if (bytes > LIMITS.pictureKilobytes * BYTES_PER_KILOBYTE)
      return `it is over ${LIMITS.pictureKilobytes} kB`;
    const isOverBudget = this.bytesKept + bytes > LIMITS.allPicturesKilobytes * BYTES_PER_KILOBYTE;
    return isOverBudget ? `the pictures come to over ${LIMITS.allPicturesKilobytes} kB` : null;
  }

  /** Gives the fault, if the picture cannot be kept. */
  private keep(path: string, file: string, png: Uint8Array): string | null {
    const binary = strFromU8(png, true);
    if (!binary.startsWith(PNG_START) || !binary.includes(PNG_END, PNG_START.length + 8))
      return 'it is not a whole PNG';
    const size = new DataView(png.buffer, png.byteOffset + PNG_START.length);
    if (Math.max(size.getUint32(0), size.getUint32(4)) > LIMITS.pictureSidePixels) {
      return `it is over ${LIMITS.pictureSidePixels} pixels on a side`;
    }
    // It is kept all the same, as the window may be able to show some of it.
    if (!decodes(png)) {
      const cause = 'it is damaged, so it may not show. Open it in a paint program and save it as PNG again.';
      this.warnings.push(describeAt({ file }, cause));
    }
    this.bytesKept += png.length;
    this.parts.push(file);
    this.pictures[path] = `data:image/png;base64,${btoa(binary)}`;
    return null;
  }
}

function pathOf(fileName: string): string {
  return fileName
    .normalize()
    .toLowerCase()
    .replace(/\.png$/, '');
}

function decodes(png: Uint8Array): boolean {
  try {
    decode(png, { checkCrc: true });
    return true;
  } catch (error) {
    // The library gets through the checksums of an interlaced picture of under 8 bits, and then cannot place its pixels.
    const isBeyondLibrary = png[INTERLACE_AT] === 1 && (png[BIT_DEPTH_AT] ?? 0) < 8;
    return isBeyondLibrary && messageOf(error).includes('filter');
  }
}
