import { describe, expect, it } from 'vitest';
import { Player } from './testing/play';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const TWO_ROOMS = [{ East: 2 }, { West: 1, Rest: 'Better.' }];

describe('hostile creatures', () => {
  it.each([
    [0, 0, 0],
    [1, 15, 45],
    [5, 125, 175],
    [10, 300, 300],
  ])('attack on arrival if a roll of 1 to 10 is at most their Attack of %i', (Attack, least, most) => {
    const story = { scenes: TWO_ROOMS, creatures: [{ Place: 2, Attack }] };
    const attacks = seeds(300).filter((seed) => new Player(story, seed).tap('east').wait(60).fight).length;
    expect(attacks).toBeGreaterThanOrEqual(least);
    expect(attacks).toBeLessThanOrEqual(most);
  });

  const guarded = (Attack) => ({
    scenes: [{ East: 2, West: 2 }, {}],
    creatures: [{ Place: 1, Where: 'E', Attack, Energy: 9 }],
  });

  it('guard the side where they stand, until they are dead', () => {
    const player = new Player(guarded(1));
    expect(player.fight).toBeUndefined();
    expect(player.do('east').fight).toBeDefined();
    expect(player.do('rightAction').do('east').fightOn().scene).toBe(1);
    expect(player.do('east').scene).toBe(2);
  });

  it('guard no other side, and one whose Attack is 0 guards none', () => {
    expect(new Player(guarded(1)).do('west').scene).toBe(2);
    expect(new Player(guarded(0)).do('east').scene).toBe(2);
  });
});

describe('strength', () => {
  const against = (Id, Strength, objects) =>
    new Player({ objects, creatures: [{ Id, Place: 1, Strength }] }).tap('attack').fight!.heroStrength;

  it('is 1 bare-handed, with 20 energy', () =>
    expect(new Player({}).hero).toMatchObject({ strength: 1, energy: 20 }));

  it('is only the best Strength carried', () => {
    expect(
      against(1, 1, [
        { Place: 0, Strength: 3 },
        { Place: 0, Strength: 5 },
        { Place: 1, Strength: 9 },
      ]),
    ).toBe(5);
  });

  it('is 1.5 times the creature’s, rounded down, if its id lies in KillFrom to KillTo', () => {
    const bane = [{ Place: 0, KillFrom: 10, KillTo: 12 }];
    expect([9, 10, 12, 13].map((id) => against(id, 7, bane))).toEqual([1, 10, 10, 1]);
  });

  it('is never lowered by a special weapon', () => {
    expect(against(10, 2, [{ Place: 0, Strength: 8, KillFrom: 10 }])).toBe(8);
  });
});

describe('a round', () => {
  const duel = (Energy, Strength, seed = 1) =>
    new Player(
      {
        scenes: TWO_ROOMS,
        objects: [{ Place: 0, Strength: 2 }],
        creatures: [{ Place: 1, Energy, Strength }],
      },
      seed,
    );

  it('costs each side a random whole number of energy, from 0 to the other’s strength', () => {
    const rounds = seeds(80).map((seed) => duel(50, 4, seed).do('attack'));
    expect(new Set(rounds.map(({ hero }) => 20 - hero.energy))).toEqual(new Set([0, 1, 2, 3, 4]));
    expect(new Set(rounds.map(({ fight }) => 50 - fight!.enemyEnergy))).toEqual(new Set([0, 1, 2]));
    expect(new Set(rounds.map(({ fight }) => fight!.lastClash.word))).toEqual(
      new Set(['BOOM', 'CRASH', 'BANG']),
    );
  });

  it('is an approach, a clash and a recoil, and then waits', () => {
    const player = duel(50, 1).tap('attack');
    const stages = new Set(seeds(600).map(() => player.tap(null).fight!.stage));
    expect([...stages]).toEqual(['approach', 'clash', 'recoil', 'standoff']);
    expect(player.heard.filter((type) => type === 'clashed')).toHaveLength(1);
  });

  it('can be backed out of only once it is over', () => {
    const player = duel(50, 1).tap('attack').tap('rightAction');
    expect(player.fight).toBeDefined();
    expect(player.wait(120).do('rightAction').fight).toBeUndefined();
  });

  it('kills the hero at no energy, even if the creature falls too', () => {
    const both = seeds(20)
      .map((seed) => duel(1, 9999, seed).do('attack'))
      .filter(({ world }) => world.journey.fallen.length === 1);
    expect(both.length).toBeGreaterThan(5);
    for (const { world } of both) expect(world.phase.name).toBe('fallen');
  });

  it('does an invincible hero no harm', () => {
    const { world, hero } = duel(50, 9999).tap('attack');
    for (let tick = 0; tick < 120; tick++) world.step({ command: null, invincible: true });
    expect([hero.energy, world.softKeys.leftAction]).toEqual([20, 'strikeAgain']);
  });

  it('is mended by a scene with a Rest', () => {
    const player = duel(50, 3).do('attack').do('leftAction').do('leftAction').do('rightAction');
    expect(player.hero.energy).toBeLessThan(20);
    expect([player.do('east').hero.energy, player.text]).toEqual([20, 'Better.']);
  });

  it('loses the run only when the hero declines to go back', () => {
    const player = duel(50, 9999).do('attack').do('rightAction');
    expect(player.world.outcome).toBe('playing');
    expect(player.do('leftAction').hero.energy).toBe(20);
    player.do('attack').do('south').do('leftAction');
    expect([player.world.outcome, player.world.summary.reason]).toEqual([
      'lost',
      'You lie in pieces at Scene 1.',
    ]);
  });
});

describe('a creature with a tell', () => {
  const BRUTE = {
    Place: 1,
    Where: 'E',
    Attack: 1,
    Energy: 99,
    Strength: 4,
    Tell: 'It inhales.',
    Feint: 'It waves.',
  };
  const duel = (seed, creature = {}) =>
    new Player(
      {
        scenes: TWO_ROOMS,
        objects: [
          { Place: 0, Strength: 5 },
          { Name: 'Bun', Place: 0, Appearance: 1 },
        ],
        creatures: [{ ...BRUTE, ...creature }],
      },
      seed,
    );
  const lossesOf = ({ fight }) => [fight.lastClash.heroLoss, fight.lastClash.enemyLoss];
  const after = (sign) =>
    seeds(40)
      .map((seed) => duel(seed))
      .filter(({ fight }) => fight === undefined)
      .map((player) => player.do('attack'))
      .filter(({ text }) => text!.endsWith(sign));

  it('lands its hardest blow after its Tell', () => {
    expect(new Set(after('It inhales.').map((player) => lossesOf(player.choose('Attack'))[0]))).toEqual(
      new Set([4]),
    );
  });

  it('misses a guard then, and is open to the hero’s hardest blow', () => {
    const player = after('It inhales.')[0]!;
    expect([lossesOf(player.choose('Guard')), lossesOf(player.choose('Attack'))]).toEqual([
      [0, 0],
      [0, 5],
    ]);
  });

  it('gets round a guard after its Feint, with the usual die', () => {
    const rounds = after('It waves.').map((player) => lossesOf(player.choose('Guard')).join());
    expect(new Set(rounds)).toEqual(new Set(['0,0', '1,0', '2,0', '3,0', '4,0']));
  });

  it('food between rounds adds 1 energy, and makes three blows the hardest', () => {
    const player = after('It waves.')[0]!;
    const { energy } = player.hero;
    expect(player.choose('Eat Bun').hero.energy).toBe(energy + 1);
    expect([1, 2, 3].map(() => lossesOf(player.choose('Attack'))[1])).toEqual([5, 5, 5]);
    expect(player.fight!.isHeroFed).toBe(false);
  });

  it('is not harmed by a hero who only walks into it, or whom it ambushes', () => {
    const ambushed = duel(1, { Attack: 10 }).wait(200);
    expect([ambushed.heard.includes('clashed'), ambushed.fight!.enemyEnergy]).toEqual([true, 99]);
    const barred = ambushed.do('rightAction').do('east').wait(200);
    expect(barred.heard.filter((type) => type === 'clashed')).toHaveLength(1);
  });

  it('never opens with a round that could break him: he is warned, and chooses', () => {
    const player = duel(1, { Attack: 10, Strength: 20 }).wait(600);
    expect(player.readAll().at(-1)).toContain('One more blow could break you.');
    expect([player.wait(600).hero.energy, player.world.isInDanger]).toEqual([20, true]);
    expect(player.do('rightAction').world.isInDanger).toBe(true);
  });
});
