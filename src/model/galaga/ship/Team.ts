import type { NonEmpty } from '../../core/NonEmpty';
import type { Random } from '../../core/Random';
import { pairOf, type Seat } from '../../core/seats';
import type { AttackKind, EnemyShotKind, FighterKind } from '../kinds';
import { SHIP_START } from '../space';
import { PRESSURE, TEAM } from '../tuning';
import { Player } from './Player';
import { Ship } from './Ship';

/** Anything that is aimed at one ship. */
export type Threat = FighterKind | EnemyShotKind | AttackKind | 'beam';

type Pressure = (typeof PRESSURE)[keyof typeof PRESSURE];

/** The ships of a run, one for each seat, and whose turn it is to be attacked. */
export class Team {
  readonly ships: NonEmpty<Ship>;
  private readonly lastTargets: Partial<Record<Threat, Seat>> = {};

  constructor(
    seats: 1 | 2,
    bombs: number,
    private readonly random: Random,
  ) {
    this.ships =
      seats === 1
        ? [new Ship(new Player(0), SHIP_START, bombs)]
        : pairOf((seat) => new Ship(new Player(seat), { ...SHIP_START, x: TEAM.homesX[seat] }, bombs));
  }

  get score(): number {
    return this.ships.reduce((sum, { player }) => sum + player.score, 0);
  }

  get lives(): number {
    return this.ships.reduce((sum, { player }) => sum + player.lives, 0);
  }

  get isPair(): boolean {
    return this.ships.length > 1;
  }

  /** The ships that can be attacked. */
  get flying(): Ship[] {
    return this.ships.filter((ship) => ship.is('flying'));
  }

  /** A dual ship is too heavy for a beam. */
  get capturable(): Ship[] {
    return this.flying.filter(({ isDual }) => !isDual);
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
