import type { Json } from '../core/Json';
import { Random } from '../core/Random';
import { SnapshotCodec } from '../core/SnapshotCodec';
import type { Outcome, RunSummary, World } from '../core/World';
import { Chart, waysOutOf, type Way } from './Chart';
import type { Direction } from './compass';
import type { CyberionEvent, Happening, Subjects } from './CyberionEvent';
import type { CyberionInput } from './CyberionInput';
import { report, type Report } from './deeds';
import { Fight } from './Fight';
import { Hero } from './Hero';
import { Journal } from './Journal';
import { Journey } from './Journey';
import { Menu } from './Menu';
import { Narration } from './Narration';
import { obey, walkOn } from './obey';
import { passTime } from './passTime';
import type { Phase } from './Phase';
import { softKeysOf, type SoftKeys } from './softKeys';
import type { Adventure } from './story/Adventure';
import { scoreOf, summarise } from './tally';

/** One playing of one adventure. `obey` holds what commands do to it, and `passTime` what happens by itself. */
export class CyberionWorld implements World<CyberionInput, CyberionEvent> {
  readonly level = 1;
  readonly random: Random;
  readonly narration = new Narration();
  readonly momentsSeen: string[] = [];
  outcome: Outcome = 'playing';
  journey: Journey;
  checkpoint: Journey;
  phase: Phase = { name: 'intro' };
  panel: Menu | Chart | Journal | null = null;
  ticks = 0;
  phaseTicks = 0;
  /** Since anything last happened. */
  quietTicks = 0;
  timesGoneBack = 0;
  /** A direction given during a walk. It is taken on arrival, unless there is something to read. */
  nextWay: Direction | null = null;
  private events: CyberionEvent[] = [];

  constructor(
    readonly adventure: Adventure,
    seed: number,
  ) {
    this.random = new Random(seed);
    this.journey = new Journey(adventure);
    this.checkpoint = this.journey.copy();
    this.narration.tell({ text: adventure.start.intro || adventure.title });
  }

  static restore(snapshot: Json, adventure: Adventure): CyberionWorld {
    return CODEC.decode(snapshot, CyberionWorld, { adventure });
  }

  get score(): number {
    return scoreOf(this.journey);
  }

  get summary(): RunSummary {
    return summarise(this.journey, this.outcome);
  }

  get softKeys(): SoftKeys {
    return softKeysOf(this);
  }

  get ways(): Way[] {
    return waysOutOf(this.journey.scene, this.journey);
  }

  step({ command, endRun, invincible }: CyberionInput): readonly CyberionEvent[] {
    if (this.outcome !== 'playing') return [];
    if (endRun === true) {
      this.outcome = 'lost';
      return [];
    }
    this.ticks++;
    this.phaseTicks++;
    this.quietTicks++;
    passTime(this, invincible === true);
    if (command !== null) obey(this, command);
    walkOn(this);
    return this.events.splice(0);
  }

  snapshot(): Json {
    return CODEC.encode(this, { adventure: this.adventure });
  }

  begin(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = this.quietTicks = 0;
  }

  emit(type: Happening, about?: Subjects): void {
    this.events.push({ type, ...about });
    this.quietTicks = 0;
  }

  announce({ happening, passages, about }: Report): void {
    this.emit(happening, about);
    this.narration.tell(...passages);
  }

  conclude(outcome: 'won' | 'lost'): void {
    this.outcome = outcome;
    this.emit('concluded');
  }

  /** Every fight opens with a round, once `texts` have been read. */
  startFight(fight: Fight, ...texts: readonly string[]): void {
    this.begin({ name: 'fighting', fight });
    this.announce(report('fightBegan', ...texts));
  }
}

const CODEC = new SnapshotCodec({
  CyberionWorld,
  Random,
  Narration,
  Journey,
  Hero,
  Fight,
  Menu,
  Chart,
  Journal,
});
