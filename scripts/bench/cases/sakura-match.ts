// Whether a match of Sakura is fair to both seats, and how its danger compares with a run for one. All by autopilots.
import { readFileSync } from 'node:fs';
import { seatPilots } from '../../../src/model/core/seatPilots';
import { TICKS_PER_SECOND } from '../../../src/model/core/time';
import { Campaign } from '../../../src/model/ninja/Campaign';
import { Course, courseOf } from '../../../src/model/ninja/Course';
import { Autopilot } from '../../../src/model/ninja/minds/Autopilot';
import type { MapDraft } from '../../../src/model/ninja/map/MapDraft';
import { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { MATCH, PARTIES } from '../../../src/model/ninja/tuning';
import type { Row } from '../Row';

const MATCHES = 20;
const DANGER_SEEDS = 3;
/** A player with a tracker this near is under pressure. */
const NEAR_CELLS = 3;

type Mode = 'campaign' | 'endless';

const campaign = new Campaign((id) => readFileSync(`assets/maps/${id}.txt`, 'utf8'));

function courseFor(mode: Mode, seed: number, seats: 1 | 2): Course {
  return courseOf({ seed, mode, level: mode === 'campaign' ? campaign.data : null }, seats);
}

export function measure(): Promise<Row[]> {
  return Promise.resolve(
    (['campaign', 'endless'] as const).flatMap((mode) => [...fairnessOf(mode), dangerOf(mode)]),
  );
}

function fairnessOf(mode: Mode): Row[] {
  const matches = Array.from({ length: MATCHES }, (_, index) => {
    const world = new NinjaWorld(courseFor(mode, index + 1, 2), index + 1, PARTIES[2]);
    const pilot = seatPilots(2, (seat) => new Autopilot(seat));
    while (world.outcome === 'playing') world.step(pilot.decide(world));
    return world;
  });
  const rounds = matches.flatMap(({ match }) => match?.results ?? []);
  const ticks = matches.reduce((sum, { stats }) => sum + stats.ticks, 0);
  const falls = matches.reduce((sum, { stats }) => sum + stats.knockDowns, 0);
  const shareOf = (what: string, winners: readonly (number | null | undefined)[]): Row => {
    const [first = 0, second = 0, drawn] = [0, 1, null].map(
      (seat) => winners.filter((winner) => winner === seat).length,
    );
    return {
      what: `Sakura for two, ${mode}: first seat's share of ${what} won`,
      measured: (100 * first) / (first + second),
      unit: '%',
      reference: `${first} to ${second}, ${drawn} drawn`,
    };
  };
  return [
    shareOf(
      'matches',
      matches.map(({ match }) => match?.winner),
    ),
    shareOf(
      'rounds',
      rounds.map(({ winner }) => winner),
    ),
    {
      what: `Sakura for two, ${mode}: a round`,
      measured: ticks / rounds.length / TICKS_PER_SECOND,
      unit: 's',
      reference: `${rounds.filter(({ ranOutOfTime }) => ranOutOfTime).length} of ${rounds.length} ran out of time; ${falls} knock-downs`,
    },
  ];
}

function dangerOf(mode: Mode): Row {
  const levels = MATCH.rounds[mode];
  const percentNear = (seats: 1 | 2, maps: 1 | 2, numbers: readonly number[]): number => {
    const counts = { near: 0, all: 0 };
    for (let seed = 1; seed <= DANGER_SEEDS; seed++) {
      for (const number of numbers) countPressure(courseFor(mode, seed, maps), number, seed, seats, counts);
    }
    return (100 * counts.near) / counts.all;
  };
  return {
    what: `Sakura for two, ${mode}: a player's time within ${NEAR_CELLS} cells of a tracker`,
    measured: percentNear(
      2,
      2,
      levels.map((_, index) => index + 1),
    ),
    unit: '%',
    reference: `alone: ${percentNear(1, 1, levels).toFixed(1)} %; for two without twins: ${percentNear(2, 1, levels).toFixed(1)} %`,
  };
}

class OneLevel extends Course {
  readonly kind = 'custom';
  readonly firstNumber = 1;
  readonly lastNumber = 1;

  constructor(private readonly draft: MapDraft) {
    super();
  }

  nameAt(): string {
    return '';
  }

  idAt(): null {
    return null;
  }

  draftAt(): MapDraft {
    return this.draft;
  }
}

/** Plays one level of a course, once. */
function countPressure(
  course: Course,
  number: number,
  seed: number,
  seats: 1 | 2,
  counts: { near: number; all: number },
): void {
  const world = new NinjaWorld(new OneLevel(course.draftAt(number)), seed, PARTIES[seats]);
  const pilot = seatPilots(seats, (seat) => new Autopilot(seat));
  while (world.phase.name === 'ready') world.step(pilot.decide(world));
  while (world.phase.name === 'hunting') {
    const { players, monsters } = world.village;
    const { map } = world.currentLevel;
    for (const { cell } of players) {
      counts.all++;
      counts.near += Number(
        monsters.some((monster) => map.squaredDistance(cell, monster.cell) <= NEAR_CELLS ** 2),
      );
    }
    world.step(pilot.decide(world));
  }
}
