import { leastBy } from '../../core/leastBy';
import type { Seat } from '../../core/seats';
import type { Hands, Mind } from '../../core/standIns/Mind';
import { secondsToTicks } from '../../core/time';
import type { Player } from '../cast/Player';
import { DIRECTIONS, OPPOSITE, type Direction } from '../map/Direction';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { Decoy } from '../stealth/Decoy';
import { noiseOfGround, reaches, type Noise } from '../stealth/Noise';
import { CODE, DASH, PLAYER } from '../tuning';
import { Forecast, type Outlook } from './Forecast';
import { Ground } from './Ground';
import { planRoute, type Route, type Weights } from './planRoute';
import { isWaiting, Understudy } from './rehearsal';

/** It thinks again after this long, or at once if what the trackers are about changes. */
const PLAN_TICKS = 22;
const PLANNED_STEPS = 6;
/** After this long with no catch it hardly minds being seen. In a race it has half the patience. */
const PATIENCE_TICKS = secondsToTicks(30);
const LEAST_CAUTION = 0.04;
/** How far out a skilled player's sense of the patrols' pace may be, as a share of it, and for how long the same error lasts. */
const TIMING = { error: 0.25, lastsTicks: secondsToTicks(2) } as const;
/** With no catch for this long, it asks itself now and then whether a log would save this many steps. */
const LOG_USE = { afterTicks: secondsToTicks(3), everyTicks: secondsToTicks(1.5), savesSteps: 16 } as const;
/** A target more steps away than this may be outside the forecast. */
const FAR_STEPS = 26;
const SMOKE_CELLS = 3;
const NOISE_TOLL = 30;
const SCROLL_TOLL = 2000;

/** What a mind can be asked to commit to. */
export const VOWS = { bareHanded: 'bare-handed', noSmoke: 'no-smoke', noDash: 'no-dash' } as const;

/** Plays a map with sight lines: it foresees the patrols for a few seconds, and takes the safest quick way to a catch. */
export class StealthMind implements Mind<NinjaWorld, NinjaInput> {
  private ground: Ground | null = null;
  private plan = { madeAt: 0, about: '', inputs: [IDLE] };
  private progress = { mark: '', at: 0 };
  private timing = { tempo: 1, until: 0 };
  private nextLogThought = 0;

  constructor(
    private readonly seat: Seat = 0,
    private readonly habit?: string,
  ) {}

  think(world: NinjaWorld, hands: Hands<NinjaInput>): readonly NinjaInput[] {
    if (isWaiting(world)) return [IDLE];
    const now = world.stats.ticks;
    const mark = `${world.level} ${world.stats.failures} ${world.attempt.catches}`;
    if (mark !== this.progress.mark) this.progress = { mark, at: now };
    if (now >= this.timing.until)
      this.timing = { tempo: hands.misjudge(1, TIMING.error), until: now + TIMING.lastsTicks };

    const about = `${mark} ${world.village.trackers.filter(({ duty }) => duty.name === 'chase' || duty.name === 'suspect').length}`;
    const age = now - this.plan.madeAt;
    if (about === this.plan.about && age < Math.min(PLAN_TICKS, this.plan.inputs.length))
      return this.plan.inputs.slice(age);
    this.plan = { madeAt: now, about, inputs: this.makePlan(world, hands) };
    return this.plan.inputs;
  }

  private makePlan(world: NinjaWorld, hands: Hands<NinjaInput>): NinjaInput[] {
    const understudy = new Understudy(world, this.seat, hands.pending);
    const { player } = understudy;
    const usesTools = this.habit !== VOWS.bareHanded && hands.remembersTool();
    const smokes = usesTools && this.habit !== VOWS.noSmoke && needsSmoke(world, player);
    const lead: NinjaInput[] = smokes ? [{ ...IDLE, smoke: true }] : [];
    for (const input of lead) understudy.play(input);
    for (; player.stride.isUnderWay; lead.push(IDLE)) understudy.play(IDLE);

    const ground = this.groundFor(world, player.cell);
    const weights = this.weigh(world, ground, player, usesTools);
    const outlook = {
      leadTicks: hands.delay + lead.length,
      tempo: this.timing.tempo,
      leaves: rivalsPrize(world, player),
    };
    const routeWith = (extra: Partial<Outlook>): Route =>
      planRoute(
        new Forecast(world, player, ground, { ...outlook, ...extra }),
        ground.spotOf(player.cell),
        weights,
      );
    const route = routeWith({});
    const aim = usesTools ? this.aimOfLog(world, player, route, routeWith) : undefined;
    return [
      ...lead,
      ...(aim === undefined
        ? inputsAlong(route, this.habit !== VOWS.noDash && mayDash(world, player, route))
        : inputsToThrow(world, player, aim)),
      IDLE,
    ];
  }

  private groundFor({ currentLevel: { map } }: NinjaWorld, cell: number): Ground {
    if (this.ground?.map !== map || !this.ground.isWhole) this.ground = new Ground(map, cell);
    return this.ground;
  }

  private weigh(world: NinjaWorld, ground: Ground, player: Player, usesTools: boolean): Weights {
    const { village, currentLevel: level } = world;
    const { scrolls } = village.tricks;
    const tolls = Float32Array.from(ground.cells, (cell) => {
      const kind = noiseOfGround(level.map.codeAt(cell));
      if (kind !== null && isOverheard(world, { kind, cell })) return NOISE_TOLL;
      return this.habit === VOWS.bareHanded && scrolls.includes(cell) ? SCROLL_TOLL : 0;
    });

    const otherPrizes = new Float32Array(ground.cells.length).fill(Infinity);
    for (const cell of usesTools ? scrolls : [])
      if (ground.spotOf(cell) >= 0) otherPrizes[ground.spotOf(cell)] = 0;
    // Beyond the forecast it heads for the nearest, as the arrows at the edge of the screen tell a player to.
    const baskets = village.spawnPoints.filter(
      ({ releases, released }) => releases === CODE.target && released < level.settings.spawnCount,
    );
    const quarry =
      village.targets.length > 0
        ? village.targets
        : [...baskets, ...(village.duellist === undefined ? [] : [village.duellist])];
    const nearest = level.finder.nearestOf(new Set(quarry.map(({ cell }) => cell)), player.cell);
    if (
      nearest !== null &&
      (nearest.steps > FAR_STEPS || village.targets.length + Number(village.duellist !== undefined) === 0)
    ) {
      const path = level.pathsToTargets.pathBetween(player.cell, nearest.cell);
      const onward = path.findLast((cell) => ground.spotOf(cell) >= 0) ?? player.cell;
      otherPrizes[ground.spotOf(onward)] = FAR_STEPS;
    }

    const waited = (world.stats.ticks - this.progress.at) * (level.isRace ? 2 : 1);
    return { caution: Math.max(LEAST_CAUTION, 1 - waited / PATIENCE_TICKS), tolls, otherPrizes };
  }

  /** The way to throw a log, if that would open a much better route. */
  private aimOfLog(
    world: NinjaWorld,
    player: Player,
    route: Route,
    routeWith: (extra: Partial<Outlook>) => Route,
  ): Direction | undefined {
    const now = world.stats.ticks;
    const isHeldUp = now - this.progress.at > LOG_USE.afterTicks && route.ways.slice(0, 3).includes(null);
    if (player.logs === 0 || !isHeldUp || now < this.nextLogThought || world.village.tricks.decoys.length > 0)
      return undefined;
    this.nextLogThought = now + LOG_USE.everyTicks;
    return leastBy(DIRECTIONS, (way) => {
      const landing = world.currentLevel.sight.landingFrom(player.cell, way);
      const cost = landing === null ? Infinity : routeWith({ decoy: new Decoy(player.cell, landing) }).cost;
      return cost < route.cost - LOG_USE.savesSteps ? cost : Infinity;
    });
  }
}

function needsSmoke({ village, currentLevel: { map } }: NinjaWorld, player: Player): boolean {
  const isClosing = village.trackers.some(
    ({ duty, cell }) =>
      duty.name === 'chase' && map.squaredDistance(cell, player.cell) <= SMOKE_CELLS * SMOKE_CELLS,
  );
  return isClosing && player.smokeBombs > 0 && !player.isHidden;
}

function isOverheard({ village, currentLevel: { map } }: NinjaWorld, noise: Noise): boolean {
  return (
    village.monsters.some(({ cell }) => reaches(noise, cell, map, 3)) ||
    village.targets.some(({ cell }) => reaches(noise, cell, map))
  );
}

/** The cell of the target that her rival will get to first, unless that is the last. */
function rivalsPrize({ village, currentLevel: { map } }: NinjaWorld, player: Player): number | undefined {
  const [rival] = village.rivals;
  const cell = rival?.quarry?.cell;
  if (rival === undefined || cell === undefined || village.targets.length < 2) return undefined;
  return 4 * map.squaredDistance(cell, rival.cell) < map.squaredDistance(cell, player.cell)
    ? cell
    : undefined;
}

/** Down a straight, to shake off a chaser, or where nobody would hear. */
function mayDash(world: NinjaWorld, { cell, rechargeTicks }: Player, { ways }: Route): boolean {
  const isStraight = ways.slice(0, DASH.cells + 1).every((way) => way !== null && way === ways[0]);
  if (!isStraight || rechargeTicks > 0) return false;
  return world.village.isAnyoneChased || !isOverheard(world, { kind: 'dash', cell });
}

/** A key is let go halfway through the last step that it is held for. */
function inputsAlong({ ways }: Route, dashes: boolean): NinjaInput[] {
  if (dashes) return [{ ...IDLE, move: ways[0] ?? null, dash: true }];
  return ways.slice(0, PLANNED_STEPS).flatMap((move, step) => {
    const heldTicks = move === ways[step + 1] ? PLAYER.ticksPerCell : PLAYER.ticksPerCell >> 1;
    const held = { ...IDLE, move };
    return Array.from({ length: PLAYER.ticksPerCell }, (_, tick) => (tick < heldTicks ? held : IDLE));
  });
}

/** She turns by starting a step, and takes it back. */
function inputsToThrow(
  { currentLevel: { map } }: NinjaWorld,
  { cell, facing }: Player,
  aim: Direction,
): NinjaInput[] {
  const toss = { ...IDLE, decoy: true };
  if (aim === facing) return [toss];
  const back = map.neighbour(cell, aim) === null ? IDLE : { ...IDLE, move: OPPOSITE[aim] };
  return [{ ...IDLE, move: aim }, toss, back];
}
