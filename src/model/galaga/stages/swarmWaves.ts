import type { Battlefield } from '../Battlefield';
import { createFighter, type SwarmKind } from '../fighters/createFighter';
import type { Fighter } from '../fighters/Fighter';
import type { Slot } from '../fighters/Formation';
import type { Tier } from '../kinds';
import type { PathId } from '../paths/Flight';
import { SUPPLY_POWER_UPS, WEAPON_POWER_UPS } from '../ship/PowerUp';
import type { Side } from '../space';
import { NEWCOMERS, POWER_UP, WAVE } from '../tuning';
import { WaveQueue, type WavePlan } from './WaveQueue';

type Place = readonly [SwarmKind, Slot['row'], number];

interface Wave {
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

/** The waves that fill the formation, with their paths, their fire and their cargo drawn from the seed. */
export function swarmWaves(stage: number, field: Battlefield): WaveQueue {
  const { random, difficulty, mode, team } = field;
  const entries = ENTRIES[difficulty.tier];
  const sides = random.shuffled<Side>([-1, 1]);
  const queue = new WaveQueue();
  const swarm: Fighter[] = [];

  for (const [index, wave] of [...WAVES, ...(mode.hasExtras ? newcomerWaves(stage) : [])].entries()) {
    const fighters = wave.places.map(([kind, row, column]) => createFighter(kind, { row, column }));
    for (const fighter of fighters)
      fighter.loadShots(random.chance(difficulty.entryFireOdds) ? team.ships.length : 0);
    queue.add(fighters, 'entering', {
      path: random.pick(entries[wave.from]),
      side: sides[index % sides.length] ?? 1,
      layout: index === 0 ? 'mirrored' : random.pick(entries.layouts),
      pxPerTick: difficulty.entryPxPerTick,
      gapPx: WAVE.gapPx,
    });
    swarm.push(...fighters);
  }
  if (mode.hasExtras) markCarriers(swarm, field);
  return queue;
}

function newcomerWaves(stage: number): Wave[] {
  const places = NEWCOMERS.filter(({ fromStage }) => stage >= fromStage).flatMap(({ kind, columns }) =>
    block(kind, [1], columns),
  );
  return places.length === 0 ? [] : [{ from: 'top', places }];
}

/** A weapon for each player, and maybe a supply. */
function markCarriers(swarm: readonly Fighter[], { random, team }: Battlefield): void {
  const carriers = random.shuffled(swarm.filter(({ kind }) => kind === 'blue' || kind === 'red'));
  for (const index of team.ships.keys()) {
    carriers[2 * index]?.carry(random.pick(WEAPON_POWER_UPS));
    if (random.chance(POWER_UP.supplyOdds)) carriers[2 * index + 1]?.carry(random.pick(SUPPLY_POWER_UPS));
  }
}
