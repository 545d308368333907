import type { Seat } from '../../core/seats';
import type { ModeRules } from '../modes';
import { COMEBACK } from '../tuning';
import { Chain } from './Chain';

/** What one seat has won and has left. It outlasts each of their ships. */
export class Player {
  score = 0;
  readonly chain = new Chain();
  kills = 0;
  lifeboats = 0;
  /** Of a partner's captured ship. */
  rescues = 0;
  private comebacks = 0;

  constructor(
    readonly seat: Seat,
    /** Counting the ship in play. */
    public lives: number,
    private readonly extraShip: ModeRules['extraShip'],
  ) {}

  get isOut(): boolean {
    return this.lives === 0;
  }

  /** How long a partner must hold on to bring them back. It grows, so that ships still matter. */
  get comebackTicks(): number {
    return COMEBACK.firstTicks + this.comebacks * COMEBACK.laterTicks;
  }

  /** Says whether the points earned an extra ship. */
  addPoints(points: number): boolean {
    const earned = this.extraShipsAt(this.score + points) - this.extraShipsAt(this.score);
    this.score += points;
    this.lives += earned;
    return earned > 0;
  }

  loseLife(): void {
    this.lives--;
  }

  regainLife(): void {
    this.lives++;
  }

  comeBack(): void {
    this.comebacks++;
    this.regainLife();
  }

  countKill(): void {
    this.kills++;
  }

  countRescue(): void {
    this.rescues++;
  }

  countLifeboat(): void {
    this.lifeboats++;
  }

  private extraShipsAt(score: number): number {
    const { firstPoints, everyPoints } = this.extraShip;
    return (score >= firstPoints ? 1 : 0) + Math.floor(score / everyPoints);
  }
}
