import { sumOf } from '../../core/sumOf';

const HEADER = {
  sectorShift: 30,
  directory: 48,
  smallTable: 60,
  tableList: 68,
  firstTables: 76,
  bytes: 512,
} as const;
const ENTRY = { nameBytes: 64, start: 116, size: 120, bytes: 128 } as const;

const SECTOR_SHIFTS = [9, 12];
const SMALL_SECTOR_BYTES = 64;
const SMALLEST_LARGE_STREAM = 4096;

/**
 * The container of an .xls: named streams, each a chain of sectors. SheetJS has a reader for it, but follows a
 * damaged chain or directory round in circles. This one throws.
 */
export class CompoundFile {
  private readonly sectorBytes: number;
  private readonly sectors: Uint8Array;
  /** For each sector, the one after it. */
  private readonly table: readonly number[];
  private readonly directory: Uint8Array[];

  constructor(private readonly file: Uint8Array) {
    const shift = file[HEADER.sectorShift] ?? 0;
    if (!SECTOR_SHIFTS.includes(shift)) throw new Error('Its sectors have no known size.');
    this.sectorBytes = 1 << shift;
    this.sectors = file.subarray(this.sectorBytes);
    this.table = this.tableSectors().flatMap((sector) => numbersIn(this.sector(sector)));
    const entries = this.chainFrom(numberAt(file, HEADER.directory));
    this.directory = Array.from({ length: Math.floor(entries.length / ENTRY.bytes) }, (_, index) =>
      entries.subarray(index * ENTRY.bytes),
    );
  }

  /** By its name in lower case. An embedded workbook has streams of the same names, but they are listed later. */
  stream(name: string): Uint8Array | undefined {
    const entry = this.directory.find((candidate) => nameOf(candidate) === name);
    if (entry === undefined) return undefined;
    const [start, size] = [numberAt(entry, ENTRY.start), numberAt(entry, ENTRY.size)];
    const bytes = size < SMALLEST_LARGE_STREAM ? this.smallChainFrom(start) : this.chainFrom(start);
    if (size < 0 || bytes.length < size) throw new Error('A stream is cut short.');
    return bytes.subarray(0, size);
  }

  /** The header lists the first of them. Each further list ends with where the next one is. */
  private tableSectors(): number[] {
    const listed = numbersIn(this.file.subarray(HEADER.firstTables, HEADER.bytes));
    const needed = Math.ceil(this.sectors.length / this.sectorBytes / (this.sectorBytes / 4));
    for (let list = numberAt(this.file, HEADER.tableList); list >= 0 && listed.length < needed;) {
      listed.push(...numbersIn(this.sector(list)));
      list = listed.pop() ?? -1;
    }
    return listed.slice(0, needed).filter((sector) => sector >= 0);
  }

  private sector(number: number): Uint8Array {
    return sectorOf(this.sectors, this.sectorBytes, number);
  }

  private chainFrom(start: number): Uint8Array {
    return follow(start, this.table, this.sectors, this.sectorBytes);
  }

  /** Small streams share the stream of the directory's first entry, and have a table of their own. */
  private smallChainFrom(start: number): Uint8Array {
    const [root = new Uint8Array()] = this.directory;
    const table = numbersIn(this.chainFrom(numberAt(this.file, HEADER.smallTable)));
    return follow(start, table, this.chainFrom(numberAt(root, ENTRY.start)), SMALL_SECTOR_BYTES);
  }
}

function follow(
  start: number,
  table: readonly number[],
  sectors: Uint8Array,
  sectorBytes: number,
): Uint8Array {
  const chain = new Set<number>();
  for (let sector = start; sector >= 0; sector = table[sector] ?? -1) {
    if (chain.has(sector)) throw new Error('A chain of sectors goes round in a circle.');
    chain.add(sector);
  }
  const parts = [...chain].map((sector) => sectorOf(sectors, sectorBytes, sector));
  const bytes = new Uint8Array(sumOf(parts, ({ length }) => length));
  for (const [index, part] of parts.entries()) bytes.set(part, index * sectorBytes);
  return bytes;
}

function sectorOf(sectors: Uint8Array, sectorBytes: number, number: number): Uint8Array {
  if (number * sectorBytes >= sectors.length) throw new Error('A sector is missing.');
  return sectors.subarray(number * sectorBytes, (number + 1) * sectorBytes);
}

/** A name is in UTF-16, and its length counts a closing zero. Only plain letters are ever looked for. */
function nameOf(entry: Uint8Array): string {
  const name = entry.subarray(0, Math.max(0, (entry[ENTRY.nameBytes] ?? 0) - 2));
  return String.fromCharCode(...name.filter((_, at) => at % 2 === 0)).toLowerCase();
}

function numberAt(bytes: Uint8Array, at: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getInt32(at, true);
}

function numbersIn(bytes: Uint8Array): number[] {
  return Array.from({ length: Math.floor(bytes.length / 4) }, (_, index) => numberAt(bytes, 4 * index));
}
