import type { Run } from '../core/Run';
import { Packer, unpack } from '../records/compression';
import { packInputs, unpackInputs } from '../records/packedInputs';
import type { StoredChapter } from '../records/StoredRun';

/** Up to 30 s of a run: the world at its start, then an input a tick. Both are kept packed when not in use. */
export class Chapter {
  readonly tick: number;
  readonly rulesVersion: number;
  readonly digest: string | null;
  private plainSnapshot: string | null = null;
  private packer: Packer | null = null;
  private packedSnapshot: string | null;
  /** One JSON text a tick. Whichever of these two is not null is up to date. */
  private plainInputs: string[] | null = null;
  private packedInputs: string | null;

  constructor({ tick, rulesVersion, digest, snapshot, inputs }: StoredChapter) {
    this.tick = tick;
    this.rulesVersion = rulesVersion;
    this.digest = digest;
    this.packedSnapshot = snapshot;
    this.packedInputs = inputs;
  }

  static begin(run: Run, snapshot: string): Chapter {
    const { rulesVersion } = run.setup;
    const chapter = new Chapter({
      tick: run.ticks,
      rulesVersion,
      digest: run.digest(),
      snapshot: null,
      inputs: packInputs([]),
    });
    chapter.plainSnapshot = snapshot;
    chapter.packer = new Packer(snapshot);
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

  /** True while storing it would mean packing much of a large snapshot. */
  get isPacking(): boolean {
    return this.packer?.isNearlyDone === false;
  }

  get inputs(): string[] {
    return (this.plainInputs ??= unpackInputs(this.packedInputs ?? ''));
  }

  append(input: string): void {
    this.inputs.push(input);
    this.packedInputs = null;
  }

  truncate(tick: number): void {
    this.inputs.splice(tick - this.tick);
    this.packedInputs = null;
  }

  packSlice(): void {
    this.packer?.packSlice();
  }

  packSnapshot(): void {
    if (this.packer !== null) this.packedSnapshot = this.packer.finish();
    this.plainSnapshot = this.packer = null;
  }

  dropSnapshot(): void {
    this.plainSnapshot = this.packer = this.packedSnapshot = null;
  }

  /** Packs what is not packed yet. With `keepInputs` they also stay at hand, for a chapter that is still in use. */
  store(keepInputs = false): StoredChapter {
    const { tick, rulesVersion, digest } = this;
    this.packSnapshot();
    this.packedInputs ??= packInputs(this.inputs);
    if (!keepInputs) this.plainInputs = null;
    return { tick, rulesVersion, digest, snapshot: this.packedSnapshot, inputs: this.packedInputs };
  }
}
