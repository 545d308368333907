import type { GameRules, Whereabouts } from '../core/GameRules';
import { distance, lerp } from '../core/geometry';
import { Run, type RunSetup } from '../core/Run';
import { unpackInputs } from '../records/packedInputs';
import type { Replay } from '../records/Replay';
import type { Rival } from '../records/Rival';
import type { Task } from './rebuild';
import { Recording } from './Recording';

/** Further than this in one tick is a jump, such as to a new life, and is not blended. */
const LONGEST_STRIDE = 24;

/** What is kept of one tick of a ghost's run. */
export interface Footprint {
  readonly whereabouts: Whereabouts | null;
  /** What the race is judged by, such as the score. */
  readonly standing: number;
}

/**
 * An earlier run to race against. It is played in a world of its own, as far as it is needed, and only its
 * footprints are kept. So it cannot touch the live run, and a rewind costs it nothing.
 */
export class Ghost {
  private readonly footprints: Footprint[] = [];

  constructor(
    readonly name: string,
    /** One for the start, and one after each tick. */
    private readonly rest: Iterator<Footprint>,
  ) {}

  /** A run for two has no one ghost, and one from rules that are gone can no longer be played from its inputs. */
  static canRace(rules: GameRules, replay: Replay): boolean {
    const isForOne = replay.options.seats === 1;
    return (
      isForOne && rules.whereaboutsOf !== undefined && Recording.from(rules, replay).firstFaithfulTick === 0
    );
  }

  static ofRival(rules: GameRules, setup: RunSetup, { name, inputs }: Rival): Ghost {
    return new Ghost(name, footprintsOf(Run.start(rules, setup), inputs));
  }

  /** For a race that is joined in its middle, where playing so far in one go would hold up a frame. */
  *catchUpTo(tick: number): Task<Ghost> {
    for (let at = 0; at < tick && this.at(at) !== undefined; at++) yield at / tick;
    return this;
  }

  /** Once its run is over, what it ended on. */
  standingAt(tick: number): number {
    return (this.at(tick) ?? this.footprints.at(-1))?.standing ?? 0;
  }

  /** `blend` is how far the frame lies between the tick before and this one. */
  whereaboutsAt(tick: number, blend: number): Whereabouts | null {
    const now = this.at(tick)?.whereabouts ?? null;
    const before = this.at(tick - 1)?.whereabouts ?? null;
    if (now === null || before?.place !== now.place || distance(before, now) > LONGEST_STRIDE) return now;
    return { ...now, x: lerp(before.x, now.x, blend), y: lerp(before.y, now.y, blend) };
  }

  /** Infinity if it never was. This plays the ghost's run to its end. */
  firstTickWhen(isSo: (standing: number) => boolean): number {
    this.at(Infinity);
    const tick = this.footprints.findIndex(({ standing }) => isSo(standing));
    return tick === -1 ? Infinity : tick;
  }

  private at(tick: number): Footprint | undefined {
    while (this.footprints.length <= tick) {
      const next = this.rest.next();
      if (next.done === true) break;
      this.footprints.push(next.value);
    }
    return this.footprints[tick];
  }
}

function* footprintsOf(run: Run, chapters: Rival['inputs']): Generator<Footprint> {
  const { rules } = run;
  const footprint = (): Footprint => ({
    whereabouts: rules.whereaboutsOf?.(run.world) ?? null,
    standing: run.world.score,
  });
  yield footprint();
  for (const packed of chapters) {
    for (const input of unpackInputs(packed)) {
      if (run.isOver) return;
      run.step({ ...rules.idleInput, ...JSON.parse(input) });
      yield footprint();
    }
  }
}
