import { lerp } from '../../core/geometry';
import { Random } from '../../core/Random';
import type { Battlefield } from '../Battlefield';
import { Jailer } from '../fighters/Jailer';
import type { StageKind } from '../kinds';
import { combined } from '../motherships/Temper';
import type { Side } from '../space';
import { ChallengeStage } from '../stages/ChallengeStage';
import { VOYAGE_CURVE } from '../stages/curves';
import { difficultyOf, type Difficulty } from '../stages/difficulty';
import type { Itinerary } from '../stages/Itinerary';
import { MothershipStage } from '../stages/MothershipStage';
import { Relay } from '../stages/Relay';
import type { Stage } from '../stages/Stage';
import { SwarmStage } from '../stages/SwarmStage';
import { swarmWaves, type SwarmPlan } from '../stages/swarmWaves';
import { TEAM } from '../tuning';
import { Choice } from './Choice';
import type { Departure } from './Departure';
import { formationWaves } from './formations';
import { createHazard } from './hazards/createHazard';
import { Loadout } from './Loadout';
import { SECTOR_IDS, SECTORS, sectorsAt, type Prize, type Sector, type SectorId } from './sectors';
import { DEPTHS, LEVELS, VOYAGE } from './tuning';

/** The stages of a sector. The last sector has no rest in it. */
const STAGES: readonly StageKind[] = ['swarm', 'swarm', 'challenge', 'swarm', 'mothership'];
const LAST_STAGES: readonly StageKind[] = ['swarm', 'swarm', 'swarm', 'swarm', 'mothership'];
const DUEL_STEP = STAGES.length - 1;

export const VOYAGE_STAGES = DEPTHS.length * STAGES.length;

/** The itinerary of the star map: five sectors of five stages, with modules and routes to choose between them. */
export class Voyage implements Itinerary {
  readonly loadout = new Loadout();
  /** The sectors entered so far. The last is the present one. */
  readonly route: SectorId[];
  sector: SectorId;
  /** Which of the sector's stages is in play, from 0. */
  step: number;
  isComplete = false;

  private hasBegun = false;
  private isSectorCleared = false;
  private modulesOwed = 0;
  private choicesMade = 0;
  private lifeboatsBeforeSector = 0;

  constructor(
    private readonly seed: number,
    readonly difficulty: keyof typeof LEVELS,
    readonly departure: Departure,
  ) {
    this.sector = departure.kind === 'practice' ? departure.sector : 'harbour';
    this.route = [this.sector];
    const atMothership =
      departure.kind === 'rush' || (departure.kind === 'practice' && departure.atMothership);
    this.step = atMothership ? DUEL_STEP : 0;
  }

  /** The row of the present sector. */
  get place(): Sector {
    return SECTORS[this.sector];
  }

  /** Every sector, for the star map. */
  get chart(): typeof SECTORS {
    return SECTORS;
  }

  /** Such as "2-4": the leg, and the stage within it. The boss rush only counts. */
  get stageName(): string {
    if (this.departure.kind === 'rush') return String(this.route.length);
    return `${this.place.depth + 1}-${Math.max(1, this.step + 1)}`;
  }

  get isAtMothership(): boolean {
    return this.step === DUEL_STEP;
  }

  /** Where the stage in play comes in a whole voyage, from 1. */
  private get distance(): number {
    return this.place.depth * STAGES.length + this.step + 1;
  }

  nextStage(field: Battlefield): Stage {
    if (this.hasBegun) this.advance(field);
    else this.outfit(field);
    this.hasBegun = true;

    const { place, distance, sector } = this;
    const number = this.departure.kind === 'rush' ? this.route.length : distance;
    const stages = place.prize === null ? LAST_STAGES : STAGES;
    const kind = stages[this.step];
    const dealer = this.dealerFor(distance);
    const hasHazard = kind === 'swarm' || (kind === 'mothership' && place.hazardInDuel);
    field.setDifficulty(this.threatOn(field));
    field.setHazard(hasHazard ? createHazard(place.hazard, dealer.fork()) : null);

    if (kind === 'challenge') return new ChallengeStage(number, SECTOR_IDS.indexOf(sector));
    if (kind === 'mothership')
      return new MothershipStage(
        number,
        place.mothership,
        combined(LEVELS[this.difficulty].temper, place.temper),
      );
    const earlierSwarms = stages.slice(0, this.step).filter((other) => other === 'swarm').length;
    const swarmOf = (plan: SwarmPlan): SwarmStage =>
      new SwarmStage(number, field, swarmWaves(plan, field, dealer));
    const jailer = this.jailerFor(field, dealer);
    return new Relay(
      swarmOf({ ...this.swarmPlan(earlierSwarms), ...jailer }),
      swarmOf(this.swarmPlan(earlierSwarms + 1)),
    );
  }

  settleStage(field: Battlefield): void {
    const isRush = this.departure.kind === 'rush';
    const { prize } = this.place;
    field.hazard?.settle(field);
    if (isRush || this.distance % VOYAGE.stagesPerModule === 0) this.modulesOwed++;
    if (!this.isAtMothership) return;

    this.isSectorCleared = true;
    if (prize === null) this.complete(field);
    else this.grant(field, prize);
  }

  nextChoice({ team }: Battlefield): Choice | null {
    const seat = team.isPair && this.choicesMade % 2 === 1 ? 1 : 0;
    if (this.modulesOwed > 0) {
      const dealer = this.dealerFor(-1 - this.loadout.modules.length);
      return new Choice({ kind: 'module', options: this.loadout.offer(dealer, VOYAGE.modulesOffered) }, seat);
    }
    if (!this.isSectorCleared || this.departure.kind === 'rush') return null;
    return new Choice({ kind: 'sector', options: sectorsAt(this.place.depth + 1) }, seat);
  }

  decide(field: Battlefield, { offer, cursor }: Choice): void {
    this.choicesMade++;
    if (offer.kind === 'module') {
      this.modulesOwed--;
      for (const module of offer.options.slice(cursor, cursor + 1)) this.loadout.fit(field, module);
    } else {
      this.enter(field, offer.options[cursor] ?? this.sector);
    }
  }

  /** A stream for each stage and each offer, so that two people on one seed are dealt the same however they play. */
  private dealerFor(purpose: number): Random {
    return new Random(new Random(this.seed).position + purpose);
  }

  private threatOn({ team }: Battlefield): Difficulty {
    const [first, last] = LEVELS[this.difficulty].threat;
    const share = (this.distance - 1) / (VOYAGE_STAGES - 1);
    // It rises ever faster, as the ship's strength does once modules combine.
    const threat = lerp(first, last, share * Math.sqrt(share));
    const { mostPellets } = DEPTHS[this.place.depth];
    return { ...difficultyOf(threat, team.isPair ? TEAM.rampFactor : 1, VOYAGE_CURVE), mostPellets };
  }

  private swarmPlan(formation: number): SwarmPlan {
    const { flyBys, waveOverlap, veterans } = DEPTHS[this.place.depth];
    const odds = veterans.odds * LEVELS[this.difficulty].armour;
    return {
      waves: formationWaves(this.sector, formation),
      flyBys,
      waveOverlap,
      veterans: { ...veterans, odds },
    };
  }

  /** One comes with each swarm stage of a sector but the first, until the sector's lifeboat has been saved. */
  private jailerFor({ team }: Battlefield, dealer: Random): Pick<SwarmPlan, 'straggler'> {
    const straggler = new Jailer(dealer.pick<Side>([-1, 1]), VOYAGE.jailerPxPerTick);
    straggler.wearArmour(this.place.depth);
    return this.step > 0 && team.lifeboats === this.lifeboatsBeforeSector ? { straggler } : {};
  }

  private outfit(field: Battlefield): void {
    if (this.departure.kind !== 'practice') return;
    const count = Math.floor((this.distance - 1) / VOYAGE.stagesPerModule);
    const { modules = this.loadout.offer(this.dealerFor(0), count) } = this.departure;
    for (const module of modules) this.loadout.fit(field, module);
  }

  private advance(field: Battlefield): void {
    if (this.departure.kind !== 'rush') {
      this.step++;
      return;
    }
    this.enter(field, SECTOR_IDS[this.route.length] ?? this.sector);
    this.step = DUEL_STEP;
  }

  private enter(field: Battlefield, sector: SectorId): void {
    this.sector = sector;
    this.route.push(sector);
    this.step = -1;
    this.isSectorCleared = false;
    this.lifeboatsBeforeSector = field.team.lifeboats;
    field.emit({ type: 'sectorChosen', sector });
    for (const ship of field.team.ships) ship.addHulls(field, ship.traits.hullsPerSector);
  }

  private grant(field: Battlefield, prize: Prize): void {
    field.emit({ type: 'prizeWon', prize });
    if (prize === 'module') this.modulesOwed++;
    for (const ship of field.team.ships) {
      if (prize === 'ship') ship.player.regainLife();
      if (prize === 'wingman') ship.addHulls(field, 1);
      if (prize === 'bombs') while (ship.bombsLeft < ship.traits.bombBays) ship.equip('bomb');
    }
  }

  private complete(field: Battlefield): void {
    this.isComplete = true;
    for (const ship of field.team.ships) {
      const { lives, lifeboats } = ship.player;
      field.award(lives * VOYAGE.pointsPerShip + lifeboats * VOYAGE.pointsPerLifeboat, ship);
    }
  }
}
