import { EventQueue } from '../../core/EventQueue';
import type { Json } from '../../core/Json';
import type { NonEmpty } from '../../core/NonEmpty';
import type { Difficulty } from '../../core/RunOptions';
import { inputOfSeat } from '../../core/seats';
import { SnapshotCodec } from '../../core/SnapshotCodec';
import type { Outcome, RunSummary, World } from '../../core/World';
import { totalOf } from '../Stats';
import { IDLE, type ZombieInput } from '../ZombieInput';
import type { EscapeEvent } from './EscapeEvent';
import type { SurvivorId } from './kinds';
import type { FloorPlan } from './places/FloorPlan';
import { PLANS } from './places/plans';
import { Counter } from './shop/Counter';
import { EscapeArena } from './EscapeArena';
import { ESCAPE_CLASSES } from './snapshotClasses';
import { summarise, type Ending } from './summarise';
import { Survivor } from './Survivor';
import { Terms, type DealtWave } from './Terms';
import { PAUSES, POINTS, PRICES } from './tuning';
import { createTask, type Task } from './waves/tasks';
import type { WaveSpec } from './waves/waves';

/** A wave is fought, then cleared, and then comes the shop; or, once the helicopter is boarded, the flight. */
export type Phase = 'fighting' | 'cleared' | 'shopping' | 'flying';

/** One run of Escape: fifteen waves, from the street at dusk to the helicopter at dawn. */
export class EscapeWorld implements World<ZombieInput, EscapeEvent> {
  readonly terms: Terms;
  /** By seat. */
  readonly players: NonEmpty<Survivor>;
  readonly counters: readonly Counter[];
  arena: EscapeArena;
  /** What is left to do in this wave, the present task first. The last stays once it is done. */
  tasks: Task[];
  phase: Phase = 'fighting';
  phaseTicks = 0;
  /** Since the present task was set. */
  taskTicks = 0;
  /** The time spent fighting. */
  clockTicks = 0;
  wavesCleared = 0;
  /** Those in which nobody lost a heart. */
  cleanWaves = 0;
  /** Until the shop closes on whoever keeps a partner waiting; null while nobody waits. */
  lastOrdersTicks: number | null = null;
  ending: Ending | null = null;
  private livesLostBefore = 0;
  private readonly events = new EventQueue<EscapeEvent>();

  constructor(
    seed: number,
    difficulty: Difficulty,
    [first, second]: NonEmpty<SurvivorId>,
    ownWaves: NonEmpty<WaveSpec> | null = null,
  ) {
    this.terms = new Terms(seed, difficulty, second === undefined ? 1 : 2, ownWaves);
    const { extraHearts } = this.terms.rules;
    const player = new Survivor(0, first, extraHearts);
    this.players = second === undefined ? [player] : [player, new Survivor(1, second, extraHearts)];
    this.counters = this.players.map((each) => new Counter(each, this.terms));
    [this.arena, this.tasks] = this.setUp(1);
  }

  static restore(snapshot: Json): EscapeWorld {
    return codec.decode(snapshot, EscapeWorld);
  }

  /** The first seat's, who in a run for one is the only one. */
  get player(): Survivor {
    return this.players[0];
  }

  get task(): Task | undefined {
    return this.tasks[0];
  }

  get score(): number {
    return totalOf('score', this.players);
  }

  get level(): number {
    return this.arena.wave.number;
  }

  get waveCount(): number {
    return this.terms.waves.length;
  }

  /** Null during the last. */
  get nextWave(): DealtWave | null {
    return this.level < this.waveCount ? this.terms.wave(this.level + 1) : null;
  }

  get nextPlan(): FloorPlan {
    return PLANS[(this.nextWave ?? this.arena.wave).place];
  }

  get outcome(): Outcome {
    return this.ending === null ? 'playing' : this.ending === 'escaped' ? 'won' : 'lost';
  }

  get summary(): RunSummary {
    return summarise(this);
  }

  step(input: ZombieInput): readonly EscapeEvent[] {
    if (this.ending !== null) return [];
    this.phaseTicks++;
    if (input.endRun === true) this.ending = this.phase === 'flying' ? 'escaped' : 'abandoned';
    else this.play(input);
    if (this.outcome === 'lost') this.events.emit({ type: 'gameOver' });
    return this.events.takeAll();
  }

  snapshot(): Json {
    return codec.encode(this);
  }

  beginWave(number: number): void {
    [this.arena, this.tasks] = this.setUp(number);
    this.enter('fighting');
    this.taskTicks = 0;
    this.livesLostBefore = this.livesLost;
    this.events.emit({ type: 'waveBegan' });
  }

  private get livesLost(): number {
    return totalOf('livesLost', this.players);
  }

  private setUp(number: number): [EscapeArena, Task[]] {
    const arena = new EscapeArena(this.terms.wave(number), this.terms, this.players, this.events);
    const random = this.terms.randomFor('task', number);
    return [arena, arena.wave.tasks.map((spec) => createTask(spec, arena.plan, random))];
  }

  private play(input: ZombieInput): void {
    for (const { player, cursor } of this.counters) {
      const intents = inputOfSeat(input, player.seat, IDLE);
      if (this.terms.seats === 2) cursor.feel(intents);
      if (intents.gun !== null && this.phase !== 'flying')
        player.arsenal.choose(intents.gun, player, this.arena);
    }
    switch (this.phase) {
      case 'fighting':
        return this.fight(input);
      case 'cleared':
        this.arena.update(input);
        if (this.phaseTicks < PAUSES.clearedTicks) return;
        if (this.nextWave !== null) return this.openShop();
        this.ending = 'escaped';
        return;
      case 'shopping':
        return this.shop(input);
      case 'flying':
        if (this.phaseTicks === PAUSES.flightTicks) this.ending = 'escaped';
    }
  }

  /** A task that is finished on the tick that the last player falls still clears the wave. */
  private fight(input: ZombieInput): void {
    const { arena, task } = this;
    this.clockTicks++;
    this.taskTicks++;
    arena.update(input);
    arena.bringIn();
    task?.update(arena, arena.spawner);
    if (task?.isDone && this.tasks.length === 1) return this.clearWave();
    if (task?.isDone) {
      this.tasks = this.tasks.slice(1);
      this.taskTicks = 0;
      arena.emit({ type: 'taskBegan' });
    }
    if (!this.players.some(({ isStanding }) => isStanding)) this.ending = 'overrun';
  }

  private clearWave(): void {
    const { rules, seats } = this.terms;
    const liftsOff = this.task?.type === 'helicopter';
    this.wavesCleared++;
    if (this.livesLost === this.livesLostBefore) this.cleanWaves++;
    for (const player of this.players) {
      const bonus = (POINTS.aWave * this.level) / seats + (liftsOff ? POINTS.aHeartLeft * player.lives : 0);
      player.stats.addPoints(bonus * rules.score);
      player.heal(this.task?.type === 'boss' ? player.hearts : rules.healing);
    }
    if (!liftsOff) this.arena.clear();
    this.enter(liftsOff ? 'flying' : 'cleared');
    this.events.emit({ type: liftsOff ? 'liftedOff' : 'waveCleared' });
  }

  private openShop(): void {
    for (const player of this.players) player.trigger('onWaveEnd', null, this.arena);
    for (const counter of this.counters) counter.open(this.level);
    this.lastOrdersTicks = null;
    this.enter('shopping');
    this.events.emit({ type: 'counterOpened' });
  }

  private shop(input: ZombieInput): void {
    for (const counter of this.counters)
      counter.serve(inputOfSeat(input, counter.player.seat, IDLE), this.arena);
    const done = this.counters.filter(({ isDone }) => isDone).length;
    this.lastOrdersTicks = done === 0 ? null : (this.lastOrdersTicks ?? PRICES.lastOrdersTicks) - 1;
    if (done === this.counters.length || this.lastOrdersTicks === 0) this.beginWave(this.level + 1);
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }
}

const codec = new SnapshotCodec({ ...ESCAPE_CLASSES, EscapeWorld });
