import { describe, expect, test } from 'vitest';
import { Random } from '../core/Random';
import { seatPilots } from '../core/seatPilots';
import { joinInputs } from '../core/seats';
import { helpersFor } from '../core/testing/helpersFor';
import { cellsWith } from './map/MapDraft';
import { customLevel } from './map/mapReader';
import { withMoreMonsters } from './map/withMoreMonsters';
import { IDLE } from './NinjaInput';
import { campaign, draw, matchOf, placeOf, rules, startWorld } from './testing/play';
import { CODE, DASH, MATCH, PARTIES, POINTS } from './tuning';

const { play, ticksUntil, only } = helpersFor(IDLE);

const both = (first = {}, second = {}) => ({ ...first, second: { ...IDLE, ...second } });
const [LEFT, RIGHT] = [{ move: 'left' }, { move: 'right' }];
const places = (world) => world.village.players.map((player) => placeOf(world, player));
const catches = (world) => world.village.players.map(({ tally }) => tally.catches);
/** Targets and monsters that all but stand still. */
const SLOW = ['target-ticks: 240', 'monster-ticks: 240'];

/** Plays to the end of the round that is under way, or else of the next. */
function playRound(world, controls = {}) {
  const played = world.match.results.length;
  return ticksUntil(world, () => world.match.results.length > played, controls).flat();
}

describe('the start', () => {
  test('both stand on the player cell, and neither can move until the count is over', () => {
    const world = startWorld({ seed: 1, mode: 'campaign', level: customLevel(draw('T.P..'), 'a.txt') }, 2);
    const events = play(world, PARTIES[2].countdownTicks - 1, both(LEFT, { ...RIGHT, dash: true }));
    expect([world.phase.name, places(world)]).toEqual([
      'ready',
      [
        [2, 0],
        [2, 0],
      ],
    ]);
    expect(only(events, 'countedDown')).toHaveLength(2);
    play(world, 11, both(LEFT, RIGHT));
    expect(places(world)).toEqual([
      [1, 0],
      [3, 0],
    ]);
  });

  test.each([7, 9, 17])('on level %i, swapping what the two do swaps the result exactly', (number) => {
    const [straight, swapped] = [0, 1].map(() =>
      startWorld({ seed: number, mode: 'campaign', level: campaign.matchOn(number) }, 2),
    );
    const pilot = seatPilots(2, (seat) => rules.createAutopilot(seat));
    const slips = new Random(number);
    for (let tick = 0; tick < 800; tick++) {
      const { second, ...planned } = pilot.decide(straight);
      const first = slips.chance(0.2) ? rules.randomInput(slips) : planned;
      straight.step(joinInputs([first, second]));
      swapped.step(joinInputs([second, first]));
    }
    expect(straight.score).toBeGreaterThan(0);
    expect([swapped.scores, places(swapped)]).toEqual([
      straight.scores.toReversed(),
      places(straight).toReversed(),
    ]);
  });
});

describe('a round', () => {
  test('goes to whoever has more catches when none is left, with a bonus', () => {
    const world = matchOf('T.P.TT', ...SLOW);
    const events = playRound(world, both(LEFT, RIGHT));
    expect(world.match.results).toEqual([
      { winner: 1, catches: [1, 2], points: [100, 300 + MATCH.roundPoints], ranOutOfTime: false },
    ]);
    expect(
      only(events, 'targetCaught')
        .map(({ seat }) => seat)
        .sort((a, b) => a - b),
    ).toEqual([0, 1, 1]);
    expect([world.score, world.outcome]).toEqual([400 + MATCH.roundPoints, 'playing']);
  });

  test('a target that both meet on one tick counts for both if they are level, and a level decider is a draw', () => {
    const world = matchOf('P.T', ...SLOW);
    const together = () => (world.attempt.hasDecider ? both(LEFT, LEFT) : both(RIGHT, RIGHT));
    expect(only(playRound(world, together), 'deadHeat')).toHaveLength(2);
    expect(world.match.results).toMatchObject([{ winner: null, catches: [2, 2], points: [300, 300] }]);
  });

  test('a target that both meet on one tick goes to whoever is behind', () => {
    const world = matchOf('TPt', 'spawn-count: 1', 'spawn-every: 2', ...SLOW);
    play(world, 11, both(LEFT));
    ticksUntil(world, () => world.attempt.catches === 2, both(RIGHT, RIGHT));
    expect(catches(world)).toEqual([1, 1]);
  });

  test('that is level at the last catch gets one more target, as far from one as from the other', () => {
    const world = matchOf('T..P..T', ...SLOW);
    ticksUntil(world, () => world.attempt.catches === 2, both(LEFT, RIGHT));
    expect(world.village.targets.map((target) => placeOf(world, target))).toEqual([[3, 0]]);
    playRound(world, both({}, LEFT));
    expect(world.match.results).toMatchObject([{ winner: 1, catches: [1, 2] }]);
  });

  test('ends when its clock runs out, with a warning, and goes to whoever is ahead', () => {
    const world = matchOf('TP#T', ...SLOW);
    const events = playRound(world, both(LEFT));
    expect(world.attempt.ticks).toBe(MATCH.leastRoundTicks);
    expect(only(events, 'countedDown')).toHaveLength(5);
    expect(world.match.results).toMatchObject([{ winner: 0, ranOutOfTime: true }]);
  });

  test('has a longer clock on a map with a longer par', () => {
    expect(matchOf('P.T', 'par: 200').roundTicksLeft).toBe(200 * 60 * MATCH.roundPars);
  });

  test('on a race map what the monsters take counts for nobody, and loses nothing', () => {
    const world = matchOf('TP#MTTT', 'race: yes', 'target-ticks: 240');
    playRound(world, both({}, LEFT));
    expect([world.attempt.stolen, world.match.wins, world.outcome]).toEqual([3, [0, 1], 'playing']);
  });

  test('lasts until the baskets are empty', () => {
    const world = matchOf('Pt', 'spawn-count: 2', 'spawn-every: 1');
    playRound(world, both({}, RIGHT));
    expect(world.match.results).toMatchObject([{ catches: [0, 2], ranOutOfTime: false }]);
  });
});

describe('a monster', () => {
  test('knocks a player down for a while, and the round goes on', () => {
    const world = matchOf('T#...P.M', ...SLOW);
    const [sakura, yoru] = world.village.players;
    ticksUntil(world, () => yoru.isDown, both({}, RIGHT));
    const events = play(world, MATCH.downTicks - 1, both(LEFT, { ...LEFT, dash: true, smoke: true }));
    expect([places(world), sakura.isDown, world.phase.name]).toEqual([
      [
        [2, 0],
        [7, 0],
      ],
      false,
      'hunting',
    ]);
    expect([only(events, 'playerKnockedDown'), yoru.smokeBombs, yoru.rechargeTicks]).toEqual([[], 2, 0]);
    play(world, 44, both({}, LEFT));
    expect([placeOf(world, yoru), yoru.isHidden, world.stats.knockDowns]).toEqual([[3, 0], true, 1]);
  });

  test('frees one of that player’s catches, which the other may take', () => {
    const world = matchOf('T#PT.M', ...SLOW);
    ticksUntil(world, () => world.village.player.isDown, both(RIGHT));
    play(world, 5);
    expect([catches(world), world.scores, world.targetsLeft]).toEqual([[0, 0], [0, 0], 2]);
    play(world, 40, both({}, { ...RIGHT, smoke: true }));
    expect([catches(world), world.scores, world.targetsLeft]).toEqual([[0, 1], [0, POINTS.catch], 1]);
  });

  test('harms neither with the invincibility assist', () => {
    const world = matchOf('T#P.M', ...SLOW);
    play(world, 60, both({ ...RIGHT, invincible: true }, RIGHT));
    expect(world.stats.knockDowns).toBe(0);
  });

  test('hunts the nearer player, and the other while that one is hidden', () => {
    const headingWith = (second) => {
      const world = matchOf('T#.......PMs......', 'monster-ticks: 60');
      world.village.players[1].stride.begin(13, 0);
      world.village.players[0].stride.begin(3, 0);
      play(world, 1, both({}, second));
      return world.village.monsters[0].facing;
    };
    expect([headingWith({}), headingWith({ smoke: true })]).toEqual(['right', 'left']);
  });

  test('does not come out of a gate beside either player', () => {
    const world = matchOf('T#P....m', 'spawn-every: 1');
    play(world, 200, both({}, RIGHT));
    expect(world.village.monsters).toEqual([]);
  });

  test('of the nearer half gets a twin, as a gate does, on free floor that is farther from the start', () => {
    expect(withMoreMonsters(draw('P.m..M..M..MT')).codes).toEqual(draw('P.mm.MM.M..MT').codes);
    const crowd = withMoreMonsters(draw(`PT${'.M.'.repeat(100)}`));
    expect(cellsWith(crowd, CODE.monster)).toHaveLength(100 + MATCH.mostTwins);
  });
});

describe('the two', () => {
  test('have their own dash and smoke, and get a bomb each from one that they reach together', () => {
    const world = matchOf('T#Ps....');
    play(world, 11, both(RIGHT, RIGHT));
    play(world, 1, both({ smoke: true }, { dash: true }));
    expect(world.village.players).toMatchObject([
      { smokeBombs: 2, isHidden: true, rechargeTicks: 0 },
      { smokeBombs: 3, isHidden: false, rechargeTicks: DASH.rechargeTicks },
    ]);
  });

  test('pass through each other in a lane', () => {
    const world = matchOf('T#P....');
    play(world, 22, both(RIGHT));
    play(world, 44, both({}, RIGHT));
    expect(places(world)).toEqual([
      [4, 0],
      [6, 0],
    ]);
  });

  test('cannot hold a moving wall in a doorway by standing in its way', () => {
    const world = matchOf('##.## #.-P# ##.#T');
    const [wall] = world.village.movingWalls;
    play(world, 24);
    expect(placeOf(world, wall)).toEqual([3, 1]);
  });

  test('drive a target away from whichever is nearer', () => {
    const world = matchOf('P.....T......');
    world.village.players[1].stride.begin(8, 0);
    play(world, 1);
    expect(world.village.targets[0].facing).toBe('left');
  });

  test('can each show the ranges', () => {
    const world = matchOf('P.T');
    play(world, 1, both({}, { range: true }));
    expect(world.showsRanges).toBe(true);
  });
});

describe('the match', () => {
  test('ends as soon as one cannot be caught up', () => {
    const world = matchOf('P.T', ...SLOW);
    const events = [1, 2, 3].flatMap(() => playRound(world, both({}, RIGHT)));
    expect([world.outcome, world.level, events.at(-1)]).toEqual([
      'won',
      3,
      { type: 'matchEnded', winner: 1 },
    ]);
    expect(world.summary).toMatchObject({
      reason: 'The match is over. Yoru wins.',
      seats: [
        { score: 0, note: '0 rounds won', isWinner: false },
        { score: 1800, note: '3 rounds won', isWinner: true },
      ],
    });
  });

  test('goes by catches when the rounds are level', () => {
    const world = matchOf('T.P.TT', ...SLOW);
    playRound(world, both(LEFT, RIGHT));
    playRound(world, () => both(world.village.player.tally.catches === 2 ? LEFT : RIGHT));
    while (world.outcome === 'playing') playRound(world);
    expect([world.match.wins, world.match.catches]).toEqual([
      [1, 1],
      [4, 2],
    ]);
    expect(world.summary.reason).toBe('The match is over. Sakura wins on catches.');
  });

  test('of two who do nothing ends, as a draw', () => {
    const world = matchOf('P#T');
    for (let round = 0; round < MATCH.rounds.custom.length; round++) playRound(world);
    expect([world.outcome, world.summary.reason]).toEqual(['won', 'The match is over. It is a draw.']);
    expect(world.summary.isDraw).toBe(true);
    expect(world.summary.seats.map(({ isWinner }) => isWinner)).toEqual([false, false]);
  });

  test('has no winner if it is given up, and keeps the points', () => {
    const world = matchOf('PT#T', ...SLOW);
    play(world, 11, both(RIGHT));
    play(world, 1, { endRun: true });
    expect([world.outcome, world.summary.reason]).toEqual(['lost', 'You ended the run.']);
    expect(world.summary.seats).toMatchObject([{ score: 100, isWinner: false }, { isWinner: false }]);
  });

  test('tours the campaign, climbs through the mazes, or stays on the map that was picked', () => {
    const namesOf = (mode, level) => {
      const { course } = startWorld({ seed: 1, mode, level }, 2);
      return [1, 2, course.lastNumber].map((round) => course.nameAt(round));
    };
    expect(namesOf('campaign', campaign.data)).toEqual(['Round the Pond', 'Sliding Doors', 'The Final Exam']);
    expect(namesOf('endless', null)).toEqual(['Maze 2', 'Maze 3', 'Maze 14']);
    expect(namesOf('campaign', campaign.matchOn(10))).toEqual(Array(3).fill('The Arcade'));
    expect(campaign.matchOn(10)).toMatchObject({ key: 'pacman', name: 'The Arcade' });
  });

  test('earns no stars', () => {
    const world = startWorld({ seed: 1, mode: 'campaign', level: campaign.matchOn(1) }, 2);
    const pilot = seatPilots(2, (seat) => rules.createAutopilot(seat));
    playRound(world, () => pilot.decide(world));
    expect([world.match.results[0].ranOutOfTime, rules.bestsOf(world)]).toEqual([false, {}]);
  });
});
