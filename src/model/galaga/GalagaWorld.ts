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
import { rulesOfMode } from './modes';
import type { Ship } from './ship/Ship';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { badgesOf, type Badge } from './stages/badges';
import { Campaign } from './stages/Campaign';
import { ChallengeStage } from './stages/ChallengeStage';
import { summarise, type Ending } from './summarise';
import { CARAVAN } from './tuning';

/** A tractor beam: the boss's position, and how far down to the ship's row it reaches, from 0 to 1. */
interface Beam extends Vector {
  readonly reach: number;
}

/** One run of Star Swarm. The battlefield holds what is in play; the campaign decides what comes next. */
export class GalagaWorld implements World<GalagaInput, GalagaEvent> {
  readonly field: Battlefield;
  readonly campaign: Campaign;
  ticks = 0;
  ending: Ending | null = null;

  constructor(seed: number, mode: string, firstStage = 1, seats: 1 | 2 = 1) {
    this.field = new Battlefield(seed, rulesOfMode(mode), seats);
    this.campaign = new Campaign(this.field, firstStage);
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

  /** Null in a mode with no clock. */
  get ticksLeft(): number | null {
    const { limitTicks } = this.field.mode;
    return limitTicks === null ? null : limitTicks - this.ticks;
  }

  get outcome(): Outcome {
    if (this.ending === null) return 'playing';
    return this.ending === 'timeUp' ? 'won' : 'lost';
  }

  get summary(): RunSummary {
    return summarise(this);
  }

  step(input: GalagaInput): readonly GalagaEvent[] {
    if (this.ending !== null) return [];
    this.ending = input.endRun === true ? 'abandoned' : this.play(input);
    if (this.ending !== null) this.field.emit({ type: this.ending === 'timeUp' ? 'timeUp' : 'gameOver' });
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
    this.field.update(input);
    if (this.lives === 0) return this.ship.is('captured') ? 'captured' : 'destroyed';
    if (this.ticksLeft === 0) return 'timeUp';
    this.campaign.update(this.field);
    this.countDown();
    return null;
  }

  private countDown(): void {
    const secondsLeft = (this.ticksLeft ?? Infinity) / TICKS_PER_SECOND;
    if (Number.isInteger(secondsLeft) && secondsLeft <= CARAVAN.countdownSeconds) {
      this.field.emit({ type: 'countdown', secondsLeft });
    }
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, GalagaWorld });
