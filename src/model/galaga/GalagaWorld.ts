import type { Vector } from '../core/geometry';
import type { Json } from '../core/Json';
import type { NonEmpty } from '../core/NonEmpty';
import { SnapshotCodec } from '../core/SnapshotCodec';
import { TICKS_PER_SECOND } from '../core/time';
import type { Outcome, RunSummary, World } from '../core/World';
import { bannerOf, type Banner } from './banner';
import { Battlefield } from './Battlefield';
import { BossFighter } from './fighters/BossFighter';
import type { GalagaEvent } from './GalagaEvent';
import type { GalagaInput } from './GalagaInput';
import type { CraftId } from './kinds';
import { rulesOfMode } from './modes';
import type { Ship } from './ship/Ship';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { badgesOf, type Badge } from './stages/badges';
import { Campaign } from './stages/Campaign';
import { ChallengeStage } from './stages/ChallengeStage';
import { Ladder } from './stages/Ladder';
import { summarise, type Ending, type Victory } from './summarise';
import { CARAVAN, SHIP } from './tuning';
import type { Choice } from './voyage/Choice';
import { WHOLE_VOYAGE, type Departure } from './voyage/Departure';
import { LEVELS, VOYAGE } from './voyage/tuning';
import { Voyage } from './voyage/Voyage';

/** A tractor beam: the boss's position, and how far down to the ship's row it reaches, from 0 to 1. */
interface Beam extends Vector {
  readonly reach: number;
}

/** What a run may differ in, beyond its seed, its mode and its seats. */
interface Variant {
  /** The newest if absent. */
  readonly rulesVersion?: number;
  readonly difficulty?: keyof typeof LEVELS;
  /** By seat. */
  readonly crafts?: readonly CraftId[];
  readonly departure?: Departure;
}

/** One run of Star Swarm. The battlefield holds what is in play; the campaign decides what comes next. */
export class GalagaWorld implements World<GalagaInput, GalagaEvent> {
  readonly field: Battlefield;
  readonly campaign: Campaign;
  ticks = 0;
  /** Without the time spent choosing, or looking at an ending. */
  clockTicks = 0;
  ending: Ending | null = null;

  constructor(seed: number, mode: string, firstStage = 1, seats: 1 | 2 = 1, variant: Variant = {}) {
    const {
      rulesVersion,
      difficulty = 'normal',
      crafts: [first = 'dart', second = 'dart'] = [],
      departure = WHOLE_VOYAGE,
    } = variant;
    const rules = rulesOfMode(mode, rulesVersion);
    const { curve } = rules;
    const lives = curve === null ? LEVELS[difficulty].lives : SHIP.lives;
    this.field = new Battlefield(seed, rules, { crafts: seats === 1 ? [first] : [first, second], lives });
    this.campaign = new Campaign(
      this.field,
      curve === null ? new Voyage(seed, difficulty, departure) : new Ladder(curve, firstStage),
    );
    // Fitting out for practice is no news.
    this.field.events.takeAll();
  }

  static restore(snapshot: Json): GalagaWorld {
    return codec.decode(snapshot, GalagaWorld);
  }

  /** The first seat's. */
  get ship(): Ship {
    return this.ships[0];
  }

  get ships(): NonEmpty<Ship> {
    return this.field.team.ships;
  }

  get score(): number {
    return this.field.team.score;
  }

  /** Of all the players, counting the ships in play. */
  get lives(): number {
    return this.field.team.lives;
  }

  get level(): number {
    return this.campaign.stage.number;
  }

  /** Null in the other modes. */
  get voyage(): Voyage | null {
    const { itinerary } = this.campaign;
    return itinerary instanceof Voyage ? itinerary : null;
  }

  /** What the players are being asked to pick, if anything. */
  get choice(): Choice | null {
    const { phase } = this.campaign;
    return phase.name === 'choosing' ? phase.choice : null;
  }

  /** How a voyage ends, once its last stage is cleared. */
  get victory(): Victory | null {
    const { voyage } = this;
    if (voyage?.isComplete !== true) return null;
    if (voyage.departure.kind === 'rush') return 'rushWon';
    return this.field.team.lifeboats >= VOYAGE.lifeboats ? 'homecoming' : 'lonelyVictory';
  }

  get badges(): Badge[] {
    return badgesOf(this.level);
  }

  get banner(): Banner | null {
    return bannerOf(this.campaign, this.field);
  }

  get beam(): Beam | null {
    const boss = this.field.fighters.find((fighter) => fighter.is('beaming', 'lifting'));
    return boss instanceof BossFighter ? { ...boss.position, reach: boss.beamReach } : null;
  }

  /** Null on any other kind of stage. */
  get challengeHits(): number | null {
    const { stage } = this.campaign;
    return stage instanceof ChallengeStage ? stage.result.hits : null;
  }

  /** Which pattern a challenge stage has, counted from 0; null on any other kind of stage. */
  get challengeRound(): number | null {
    const { stage } = this.campaign;
    return stage instanceof ChallengeStage ? stage.round : null;
  }

  /** Null in a mode with no clock. */
  get ticksLeft(): number | null {
    const { limitTicks } = this.field.mode;
    return limitTicks === null ? null : limitTicks - this.ticks;
  }

  get outcome(): Outcome {
    if (this.ending === null) return 'playing';
    return this.ending === 'timeUp' || this.ending === this.victory ? 'won' : 'lost';
  }

  get summary(): RunSummary {
    return summarise(this);
  }

  step(input: GalagaInput): readonly GalagaEvent[] {
    if (this.ending !== null) return [];
    this.ending = input.endRun === true ? (this.victory ?? 'abandoned') : this.play(input);
    if (this.ending === 'timeUp') this.field.emit({ type: 'timeUp' });
    else if (this.outcome === 'lost') this.field.emit({ type: 'gameOver' });
    return this.field.events.takeAll();
  }

  snapshot(): Json {
    return codec.encode(this);
  }

  /**
   * A tick is settled in this order: the player's hits and their points, harm to the ship, the end of the
   * run, and only then the stage. So a last ship that dies with the last enemy loses on that stage.
   */
  private play(input: GalagaInput): Ending | null {
    this.ticks++;
    const { field, campaign } = this;
    if (!campaign.isAtRest) {
      this.clockTicks++;
      field.update(input);
    }
    if (this.lives === 0) return this.victory ?? (this.ship.is('captured') ? 'captured' : 'destroyed');
    if (this.ticksLeft === 0) return 'timeUp';
    campaign.update(field, input);
    this.countDown();
    return campaign.phase.name === 'over' ? this.victory : null;
  }

  private countDown(): void {
    const secondsLeft = (this.ticksLeft ?? Infinity) / TICKS_PER_SECOND;
    if (Number.isInteger(secondsLeft) && secondsLeft <= CARAVAN.countdownSeconds) {
      this.field.emit({ type: 'countdown', secondsLeft });
    }
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, GalagaWorld });
