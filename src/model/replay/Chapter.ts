import { pack, unpack } from '../records/compression';
import { CHAPTER_TICKS, type StoredChapter } from '../records/StoredRun';

/** Up to 30 s of a run: the world at its start, then an input a tick. Both are kept packed when not in use. */
export class Chapter {
  private plainSnapshot: string | null = null;
  private packedSnapshot: string | null;
  /** One JSON text a tick. Whichever of these two is not null is up to date. */
  private plainInputs: string[] | null = null;
  private packedInputs: string | null;
  readonly tick: number;
  readonly rulesVersion: number;

  constructor({ tick, rulesVersion, snapshot, inputs }: StoredChapter) {
    this.tick = tick;
    this.rulesVersion = rulesVersion;
    this.packedSnapshot = snapshot;
    this.packedInputs = inputs;
  }

  static begin(tick: number, rulesVersion: number, snapshot: string): Chapter {
    const chapter = new Chapter({ tick, rulesVersion, snapshot: null, inputs: pack('') });
    chapter.plainSnapshot = snapshot;
    return chapter;
  }

  get hasSnapshot(): boolean {
    return this.plainSnapshot !== null || this.packedSnapshot !== null;
  }

  get snapshot(): string | null {
    return this.packedSnapshot === null ? this.plainSnapshot : unpack(this.packedSnapshot);
  }

  get packedSnapshotLength(): number {
    return this.packedSnapshot?.length ?? 0;
  }

  get inputs(): string[] {
    return (this.plainInputs ??= expand(unpack(this.packedInputs ?? '')));
  }

  append(input: string): void {
    this.inputs.push(input);
    this.packedInputs = null;
  }

  truncate(tick: number): void {
    this.inputs.splice(tick - this.tick);
    this.packedInputs = null;
  }

  packSnapshot(): void {
    if (this.plainSnapshot !== null) this.packedSnapshot = pack(this.plainSnapshot);
    this.plainSnapshot = null;
  }

  dropSnapshot(): void {
    this.plainSnapshot = this.packedSnapshot = null;
  }

  /** Packs what is not packed yet. With `keepInputs` they also stay at hand, for a chapter that is still in use. */
  store(keepInputs = false): StoredChapter {
    this.packSnapshot();
    this.packedInputs ??= pack(contract(this.inputs));
    if (!keepInputs) this.plainInputs = null;
    return {
      tick: this.tick,
      rulesVersion: this.rulesVersion,
      snapshot: this.packedSnapshot,
      inputs: this.packedInputs,
    };
  }
}

function contract(inputs: readonly string[]): string {
  const lines: string[] = [];
  let start = 0;
  inputs.forEach((input, index) => {
    if (inputs[index + 1] === input) return;
    lines.push(`${index + 1 - start} ${input}`);
    start = index + 1;
  });
  return lines.join('\n');
}

function expand(text: string): string[] {
  const inputs: string[] = [];
  for (const [, count, input = ''] of text.matchAll(/^(\d+) (.*)$/gm)) {
    const end = inputs.length + Number(count);
    if (end > CHAPTER_TICKS) throw new Error('A chapter of the recording is too long.');
    while (inputs.length < end) inputs.push(input);
  }
  return inputs;
}
