import { clamp, sineOf, type Vector } from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import type { Seat } from '../../core/seats';
import type { Hands, Mind } from '../../core/standIns/Mind';
import { isPartners, postOf } from '../autopilot/manners';
import type { Battlefield } from '../Battlefield';
import { IDLE_INPUT, type GalagaInput } from '../GalagaInput';
import type { GalagaWorld } from '../GalagaWorld';
import type { Ship } from '../ship/Ship';
import { CENTRE_X } from '../space';
import { FIELD, GEAR, SHIP } from '../tuning';
import { TIDE } from '../voyage/tuning';
import { Forecast } from './Forecast';
import { Sights } from './Sights';
import type { Taste } from './Taste';
import { MIND } from './tuning';

/** How the stand-in players think: pick something to shoot, and go as near to it as is safe. */
export class SwarmMind implements Mind<GalagaWorld, GalagaInput> {
  constructor(
    private readonly seat: Seat,
    private readonly taste: Taste,
  ) {}

  think({ field, campaign, voyage, choice }: GalagaWorld, hands: Hands<GalagaInput>): readonly GalagaInput[] {
    if (choice !== null && voyage !== null) {
      const point = hands.choose(this.taste.favouriteOf(choice.offer, voyage.loadout), [
        ...choice.offer.options.keys(),
      ]);
      return [{ ...IDLE_INPUT, point, fire: choice.trigger.isArmed }];
    }
    const { phase } = campaign;
    if (phase.name === 'epilogue') return [{ ...IDLE_INPUT, fire: phase.trigger.isArmed }];
    const ship = field.team.shipOf(this.seat);
    return ship.isSteerable ? fly(field, ship, hands) : [IDLE_INPUT];
  }
}

function fly(field: Battlefield, ship: Ship, hands: Hands<GalagaInput>): GalagaInput[] {
  const { hazard } = field;
  const { pxPerTick } = ship.traits;
  const { left, right } = hazard?.kind === 'walls' ? hazard.gap : { left: 0, right: FIELD.width };
  const inside = (x: number): number => clamp(x, left + ship.halfWidthPx, right - ship.halfWidthPx);
  const driftPx = hazard?.kind === 'tide' ? hazard.pull * TIDE.shipPx : 0;
  const startX = hands.pending.reduce((x, { move }) => inside(x + move * pxPerTick + driftPx), ship.x);

  const forecast = new Forecast(field, ship, hands);
  const sights = new Sights(field, ship, hands);
  const wishX = wishedX(field, ship, sights, startX);
  const lastMove = hands.pending.at(-1)?.move ?? ship.x - ship.previousX;
  const costOf = (x: number): number =>
    MIND.riskPx * forecast.riskOf(startX, x) +
    Math.abs(x - wishX) +
    MIND.edgeCost * Math.max(0, MIND.edgePx - Math.min(x - left, right - x)) +
    ((x - startX) * lastMove < 0 ? MIND.turnBackPx : 0);
  const goals = [wishX, startX];
  for (const px of MIND.dodgesPx) goals.push(startX - px, startX + px);
  const goalX = leastBy(goals.map(inside), costOf) ?? startX;

  const isCornered = forecast.riskOf(startX, goalX) > MIND.panicRisk;
  const bomb =
    hands.remembersTool() &&
    !hands.pending.some((input) => input.bomb) &&
    wantsBomb(field, ship, startX, isCornered);
  const plan: GalagaInput[] = [];
  for (let tick = 0, x = startX; tick < MIND.planTicks; tick++) {
    const move = Math.round(8 * clamp((goalX - x - driftPx) / pxPerTick, -1, 1)) / 8 + 0;
    x += move * pxPerTick + driftPx;
    plan.push({ move, fire: sights.isWorthFiring(x, tick), bomb: bomb && tick === 0 });
    if (hands.delay === 0) break;
  }
  return plan;
}

/** Where it would be if nothing were in the way. */
function wishedX(field: Battlefield, ship: Ship, sights: Sights, x: number): number {
  const { team, powerUps, fighters, hazard } = field;
  const isOurs = (otherX: number): boolean => !isPartners(team, ship, otherX);
  const falling =
    powerUps.find(({ kind }) => kind === 'lifeboat') ??
    powerUps.find((item) => item.y > MIND.fetchBelowY && item.y < SHIP.y && isOurs(item.x));
  const wantsCapture = ship.traits.hasDecoy > 0 && team.capturable.includes(ship);
  const beam = wantsCapture ? fighters.find((fighter) => fighter.is('beaming')) : undefined;
  // With nothing in sight in the dark, it searches from side to side.
  const idleX =
    hazard?.kind === 'darkness' ? CENTRE_X * (1 + 0.8 * sineOf(hazard.ticks)) : postOf(team, ship);
  return falling?.x ?? beam?.x ?? sights.bestPlaceFrom(x, isOurs) ?? idleX;
}

function wantsBomb(
  { bombs, fighters, mothership, mode }: Battlefield,
  ship: Ship,
  x: number,
  isCornered: boolean,
): boolean {
  const { traits, bombsLeft } = ship;
  const spare = bombsLeft - (traits.hasFailsafe > 0 ? GEAR.failsafeBombs : 0);
  if (!mode.hasExtras || spare <= 0 || bombs.length > 0 || !ship.is('flying')) return false;
  if (isCornered) return true;
  const isOverhead = (other: Vector): boolean => Math.abs(other.x - x) < traits.blastRadiusPx;
  if (mothership !== null)
    return mothership.is('signalling') && isOverhead(mothership) && (traits.bombsPulse === 0 || spare > 1);
  return (
    bombsLeft === traits.bombBays &&
    fighters.filter((fighter) => !fighter.isFlying && isOverhead(fighter)).length >= MIND.bombCluster
  );
}
