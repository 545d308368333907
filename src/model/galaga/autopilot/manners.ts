// How the autopilot shares the field with a partner. Alone, it has all of it.
import type { Ship } from '../ship/Ship';
import type { Team } from '../ship/Team';
import { CENTRE_X } from '../space';
import { AUTOPILOT } from '../tuning';

/** Where it likes to stay: on its own side, or alone in the middle. */
export function postOf(team: Team, ship: Ship): number {
  return partnerInPlay(team, ship) === undefined ? CENTRE_X : ship.home.x;
}

/** Whether what is at `x` is nearer to the partner, and so theirs to go for. */
export function isPartners(team: Team, ship: Ship, x: number): boolean {
  const partner = partnerInPlay(team, ship);
  return partner !== undefined && Math.abs(x - partner.x) < Math.abs(x - ship.x);
}

export function isCrowded(team: Team, ship: Ship, x: number): boolean {
  const partner = partnerInPlay(team, ship);
  return partner !== undefined && Math.abs(x - partner.x) < AUTOPILOT.elbowRoomPx;
}

function partnerInPlay(team: Team, ship: Ship): Ship | undefined {
  const partner = team.partnerOf(ship);
  return partner?.isSteerable === true ? partner : undefined;
}
