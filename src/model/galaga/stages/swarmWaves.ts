import type { Random } from '../../core/Random';
import type { Battlefield } from '../Battlefield';
import { BonusSquad } from '../fighters/BonusSquad';
import { createFighter, type SwarmKind } from '../fighters/createFighter';
import type { Fighter } from '../fighters/Fighter';
import type { Slot } from '../fighters/Formation';
import type { Tier } from '../kinds';
import type { ModeRules } from '../modes';
import type { PathId } from '../paths/Flight';
import { SUPPLY_POWER_UPS, WEAPON_POWER_UPS } from '../ship/PowerUp';
import type { Team } from '../ship/Team';
import type { Side } from '../space';
import { FLY_BY, NEWCOMERS, POWER_UP, WAVE } from '../tuning';
import type { Curve } from './curves';
import { WaveQueue, type WavePlan } from './WaveQueue';

export type Place = readonly [SwarmKind, Slot['row'], number];

export interface Wave {
  readonly from: 'top' | 'side';
  readonly places: readonly Place[];
}

function block(kind: SwarmKind, rows: readonly Slot['row'][], columns: readonly number[]): Place[] {
  return rows.flatMap((row) => columns.map((column): Place => [kind, row, column]));
}

function alternate(first: readonly Place[], second: readonly Place[]): Place[] {
  return first.flatMap((place, index) => [place, ...second.slice(index, index + 1)]);
}

const WAVES: readonly Wave[] = [
  { from: 'top', places: alternate(block('red', [2, 3], [4, 5]), block('blue', [4, 5], [4, 5])) },
  { from: 'side', places: alternate(block('boss', [1], [3, 4, 5, 6]), block('red', [2, 3], [3, 6])) },
  { from: 'side', places: block('red', [2, 3], [1, 8, 2, 7]) },
  { from: 'top', places: block('blue', [4, 5], [2, 7, 3, 6]) },
  { from: 'top', places: block('blue', [4, 5], [0, 9, 1, 8]) },
];

interface EntrySet {
  readonly top: readonly PathId[];
  readonly side: readonly PathId[];
  readonly layouts: readonly WavePlan['layout'][];
}

const ENTRIES: Record<Tier, EntrySet> = {
  early: { top: ['hook', 'snake'], side: ['loop'], layouts: ['file', 'file', 'abreast'] },
  middle: { top: ['hook', 'snake', 'spiral'], side: ['loop', 'eight'], layouts: ['abreast', 'mirrored'] },
  late: { top: ['snake', 'spiral'], side: ['eight', 'curls'], layouts: ['mirrored'] },
};

/** Ways through the field that never come down to the ship. */
const FLY_BY_PATHS: readonly PathId[] = [
  'fishhook',
  'arch',
  'pendulum',
  'hoop',
  'ripple',
  'ribbon',
  'infinity',
  'diamond',
  'comet',
];

/** What a swarm is made of, and how it comes in. */
export interface SwarmPlan extends Pick<Curve, 'waveOverlap' | 'flyBys'> {
  readonly waves: readonly Wave[];
  /** The share of fighters that wear armour, and how many hits that takes. */
  readonly veterans?: { readonly odds: number; readonly hits: number };
  /** It comes with the formation's last wave. */
  readonly straggler?: Fighter;
}

/** The forty of the arcade, and in a mode that has them the newcomers. */
export function arcadeWaves(stage: number, { hasExtras }: ModeRules): Wave[] {
  return [...WAVES, ...(hasExtras ? newcomerWaves(stage) : [])];
}

/** The waves that fill the formation, with their paths, their fire and their cargo drawn from `random`. */
export function swarmWaves(plan: SwarmPlan, field: Battlefield, random: Random): WaveQueue {
  const { difficulty, mode, team } = field;
  const { waves, waveOverlap, flyBys, veterans, straggler } = plan;
  const entries = ENTRIES[difficulty.tier];
  const sides = random.shuffled<Side>([-1, 1]);
  const pace = { pxPerTick: difficulty.entryPxPerTick, gapPx: WAVE.gapPx };
  const queue = new WaveQueue(waveOverlap);
  const swarm: Fighter[] = [];

  const arm = (fighters: Fighter[]): Fighter[] => {
    for (const fighter of fighters) {
      fighter.loadShots(random.chance(difficulty.entryFireOdds) ? team.ships.length : 0);
      if (veterans !== undefined && random.chance(veterans.odds)) fighter.wearArmour(veterans.hits);
    }
    return fighters;
  };

  for (const [index, wave] of waves.entries()) {
    const side = sides[index % sides.length] ?? 1;
    const fighters = arm(wave.places.map(([kind, row, column]) => createFighter(kind, { row, column })));
    const path = random.pick(entries[wave.from]);
    queue.add(fighters, 'entering', {
      path,
      side,
      layout: index === 0 ? 'mirrored' : random.pick(entries.layouts),
      ...pace,
    });
    swarm.push(...fighters);
    if (index === waves.length - 1 && straggler !== undefined) queue.addStraggler(straggler);
  }
  for (let wave = 0; wave < flyBys; wave++) {
    const side = sides[wave % sides.length] ?? 1;
    queue.add(arm(flyBy()), 'passing', { path: random.pick(FLY_BY_PATHS), side, layout: 'file', ...pace });
  }
  if (mode.hasExtras) markCarriers(swarm, team, random);
  return queue;
}

function flyBy(): Fighter[] {
  const squad = new BonusSquad(FLY_BY.size, FLY_BY.bonusPoints);
  return Array.from({ length: FLY_BY.size }, () => createFighter('splinter', null, { squad }));
}

function newcomerWaves(stage: number): Wave[] {
  const places = NEWCOMERS.filter(({ fromStage }) => stage >= fromStage).flatMap(({ kind, columns }) =>
    block(kind, [1], columns),
  );
  return places.length === 0 ? [] : [{ from: 'top', places }];
}

/** A weapon for each player, and maybe a supply. */
function markCarriers(swarm: readonly Fighter[], team: Team, random: Random): void {
  const carriers = random.shuffled(swarm.filter(({ kind }) => kind === 'blue' || kind === 'red'));
  for (const index of team.ships.keys()) {
    carriers[2 * index]?.carry(random.pick(WEAPON_POWER_UPS));
    if (random.chance(POWER_UP.supplyOdds)) carriers[2 * index + 1]?.carry(random.pick(SUPPLY_POWER_UPS));
  }
}
