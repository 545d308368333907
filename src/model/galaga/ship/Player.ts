import type { Seat } from '../../core/seats';
import { COMEBACK, EXTRA_SHIP, SHIP } from '../tuning';

/** What one seat has won and has left. It outlasts each of their ships. */
export class Player {
  score = 0;
  /** Counting the ship in play. */
  lives: number = SHIP.lives;
  kills = 0;
  /** Of a partner's captured ship. */
  rescues = 0;
  private comebacks = 0;

  constructor(readonly seat: Seat) {}

  get isOut(): boolean {
    return this.lives === 0;
  }

  /** How long a partner must hold on to bring them back. It grows, so that ships still matter. */
  get comebackTicks(): number {
    return COMEBACK.firstTicks + this.comebacks * COMEBACK.laterTicks;
  }

  /** Says whether the points earned an extra ship. */
  addPoints(points: number): boolean {
    const earned = extraShipsAt(this.score + points) - extraShipsAt(this.score);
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
}

function extraShipsAt(score: number): number {
  return (score >= EXTRA_SHIP.firstPoints ? 1 : 0) + Math.floor(score / EXTRA_SHIP.everyPoints);
}
