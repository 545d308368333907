import type { NonEmpty } from '../../core/NonEmpty';
import type { Random } from '../../core/Random';
import type { Seat } from '../../core/seats';
import { sumOf } from '../../core/sumOf';
import type { AttackKind, CraftId, EnemyShotKind, FighterKind } from '../kinds';
import type { ModeRules } from '../modes';
import { SHIP_START } from '../space';
import { BOMB, PRESSURE, TEAM } from '../tuning';
import { Player } from './Player';
import { Ship } from './Ship';

/** Anything that is aimed at one ship. */
export type Threat = FighterKind | EnemyShotKind | AttackKind | 'beam' | 'flare';

type Pressure = (typeof PRESSURE)[keyof typeof PRESSURE];

/** What a run sets out with: a craft for each seat, and how many of it. */
export interface Crew {
  readonly crafts: NonEmpty<CraftId>;
  readonly lives: number;
}

/** The ships of a run, one for each seat, and whose turn it is to be attacked. */
export class Team {
  readonly ships: NonEmpty<Ship>;
  private readonly mostHulls: number;
  private readonly lastTargets: Partial<Record<Threat, Seat>> = {};

  constructor(
    mode: ModeRules,
    { crafts: [first, second], lives }: Crew,
    private readonly random: Random,
  ) {
    const shipFor = (seat: Seat, craft: CraftId, x: number): Ship =>
      new Ship(
        new Player(seat, lives, mode.extraShip),
        craft,
        { ...SHIP_START, x },
        mode.hasExtras ? BOMB.atStart : 0,
      );
    this.ships =
      second === undefined
        ? [shipFor(0, first, SHIP_START.x)]
        : [shipFor(0, first, TEAM.homesX[0]), shipFor(1, second, TEAM.homesX[1])];
    this.mostHulls = mode.mostHulls;
  }

  get bestMultiplier(): number {
    return Math.max(...this.ships.map(({ player }) => player.chain.bestMultiplier));
  }

  get lifeboats(): number {
    return sumOf(this.ships, ({ player }) => player.lifeboats);
  }

  get score(): number {
    return sumOf(this.ships, ({ player }) => player.score);
  }

  get lives(): number {
    return sumOf(this.ships, ({ player }) => player.lives);
  }

  get isPair(): boolean {
    return this.ships.length > 1;
  }

  /** The ships that can be attacked. */
  get flying(): Ship[] {
    return this.ships.filter((ship) => ship.is('flying'));
  }

  /** A ship that can grow no wider is too heavy for a beam. */
  get capturable(): Ship[] {
    return this.flying.filter(({ hullCount }) => hullCount < this.mostHulls);
  }

  get isAnyFlying(): boolean {
    return this.ships.some((ship) => ship.is('flying'));
  }

  /** How hard the enemy presses. A ship that is left alone meets what one player would. */
  get pressure(): Pressure {
    return this.isPair && this.ships.every((ship) => ship.isSteerable) ? PRESSURE.onTwo : PRESSURE.onOne;
  }

  /** An empty seat's is the first. */
  shipOf(seat: Seat): Ship {
    return this.ships[seat] ?? this.ships[0];
  }

  partnerOf(ship: Ship): Ship | undefined {
    return this.ships.find((other) => other !== ship);
  }

  /**
   * Each kind of threat takes the ships in turn, starting with either. With one turn for all kinds, the enemy's
   * rotas would fall into step with it, and the same player would get every boss.
   */
  nextTarget(threat: Threat, candidates: readonly Ship[] = this.flying): Ship {
    if (candidates.length < 2) return candidates[0] ?? this.ships[0];
    const last = this.lastTargets[threat];
    const target = this.random.pick(candidates.filter(({ player }) => player.seat !== last));
    this.lastTargets[threat] = target.player.seat;
    return target;
  }
}
