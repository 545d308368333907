import { DEFAULT_OPTIONS } from '../core/RunOptions';
import { describe, expect, it } from 'vitest';
import { GalagaWorld } from './GalagaWorld';
import { galagaRules } from './rules';
import {
  formed,
  hitShip,
  keepOnly,
  ofKind,
  only,
  play,
  SAFE,
  shoot,
  step,
  until,
  waitFor,
} from './testing/play';

describe('dying on the tick that clears the stage', () => {
  const ramLastFighter = (lives: number, score = 0) => {
    const world = formed();
    keepOnly(world, ofKind(world, 'blue').slice(0, 1));
    Object.assign(world.ship.player, { lives, score });
    waitFor(world, (fighter) => fighter.is('diving')).jumpTo(world.ship);
    return { world, types: step(world).map(({ type }) => type) };
  };

  it('scores the kill, then costs the life, then clears the stage; the next waits for the new ship', () => {
    const { world, types } = ramLastFighter(3);
    expect(types).toEqual(['fighterDestroyed', 'shipDestroyed', 'stageCleared']);
    until(world, () => world.level === 2, {});
    expect(world).toMatchObject({ lives: 2, ship: { state: { name: 'flying' } } });
  });

  it('on the last life scores the kill, and loses on that stage', () => {
    const { world, types } = ramLastFighter(1);
    expect(types).toEqual(['fighterDestroyed', 'shipDestroyed', 'gameOver']);
    expect(world).toMatchObject({ outcome: 'lost', score: 100, level: 1 });
  });

  it('is survived if that kill earns an extra ship', () => {
    expect(ramLastFighter(1, 19_900).world).toMatchObject({ outcome: 'playing', lives: 1 });
  });
});

describe('the end of a run', () => {
  it('comes with the third life', () => {
    const world = formed();
    const outcomes = [1, 2, 3].map(() => {
      until(world, () => world.ship.is('flying'));
      hitShip(world);
      return world.outcome;
    });
    expect(outcomes).toEqual(['playing', 'playing', 'lost']);
    expect(world.summary.reason).toBe('Your last ship was destroyed.');
  });

  it('can be asked for, and keeps the score', () => {
    const world = formed();
    shoot(world, ofKind(world, 'blue')[0]!);
    expect(step(world, { endRun: true })).toEqual([{ type: 'gameOver' }]);
    expect(world).toMatchObject({ outcome: 'lost', score: 50, summary: { reason: 'You ended the run.' } });
  });

  it('leaves a world that is still', () => {
    const world = formed(1, 'arcade');
    play(world, 100, { ...SAFE, fire: true });
    step(world, { endRun: true });
    const snapshot = world.snapshot();
    expect(play(world, 100, { move: 1, fire: true, bomb: true })).toEqual([]);
    expect(world.snapshot()).toEqual(snapshot);
  });

  it('shows shots, hits and hit ratio', () => {
    const world = new GalagaWorld(1, 'classic');
    expect(world.summary.figures.at(-1)).toEqual({ label: 'Hit ratio', value: '0.0%' });
    play(world, 11, { fire: true });
    until(
      world,
      () => world.field.fighters.length === 40 && !world.field.fighters.some(({ isFlying }) => isFlying),
    );
    step(world, { fire: true });
    until(world, () => world.score > 0);
    expect(world.summary.figures.map(({ label, value }) => `${label} ${value}`)).toEqual([
      'Stage 1',
      'Shots 3',
      'Hits 1',
      'Hit ratio 33.3%',
    ]);
  });
});

describe('modes', () => {
  it('are arcade, classic, caravan and voyage, and any other is refused by name', () => {
    expect(galagaRules.modes.map(({ id }) => id)).toEqual(['arcade', 'classic', 'caravan', 'voyage']);
    expect(() =>
      galagaRules.createWorld({ seed: 1, mode: 'zen', level: null, options: DEFAULT_OPTIONS }),
    ).toThrow('Star Swarm has no mode "zen". Its modes are arcade, classic, caravan, voyage.');
  });

  it('caravan is five minutes of arcade, counted down at the end', () => {
    const world = new GalagaWorld(1, 'caravan');
    expect([world.ticksLeft, world.ship.bombsLeft]).toEqual([18_000, 1]);
    const events = play(world, 17_999, SAFE);
    expect(only(events, 'countdown').map(({ secondsLeft }) => secondsLeft)).toEqual([
      10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
    ]);
    expect(world.outcome).toBe('playing');
    expect(step(world, SAFE).at(-1)).toEqual({ type: 'timeUp' });
    expect(world).toMatchObject({ outcome: 'won', ticksLeft: 0 });
  });

  it('write scores in plain digits', () => {
    expect([0, 20_200].map((score) => galagaRules.formatScore(score))).toEqual(['0', '20200']);
  });
});

describe('a world restored from JSON text', () => {
  it.each([1, 3, 5, 8, 10, 16])('continues identically from stage %i', (stage) => {
    const setup = { seed: stage, mode: 'arcade', level: null, options: DEFAULT_OPTIONS };
    const world = new GalagaWorld(stage, 'arcade', stage);
    const pilot = galagaRules.createAutopilot();
    let copy = galagaRules.restoreWorld(world.snapshot(), setup);
    for (let tick = 0; tick < 2500; tick++) {
      if (tick % 53 === 0)
        copy = galagaRules.restoreWorld(JSON.parse(JSON.stringify(copy.snapshot())), setup);
      const input = pilot.decide(world);
      copy.step(input);
      world.step(input);
    }
    expect(copy.snapshot()).toEqual(world.snapshot());
  });
});
