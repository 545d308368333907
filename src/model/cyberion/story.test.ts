import { describe, expect, it, vi } from 'vitest';
import { EventQueue } from '../core/EventQueue';
import { RandomPilot } from '../core/RandomPilot';
import type { Command } from './CyberionInput';
import type { CyberionWorld } from './CyberionWorld';
import { adventureOf } from './files/adventureOf';
import { Journey } from './Journey';
import { SceneMap } from './panels/SceneMap';
import { Planner } from './planning/Planner';
import { autoplay, folderOf } from './testing/play';
import { rules, tablesIn } from './testing/shipped';

const setup = { seed: 1, mode: 'story', level: rules.defaultLevel!('story') };
const { scenes, items, creatures, pictures } = adventureOf(setup.level!);
const goalsMetIn = (world: CyberionWorld) =>
  rules.goals!.filter((goal) => goal.isMet(world)).map(({ id }) => id);

describe('the shipped story', () => {
  it('is completable without harming a friend, and lacks no picture', async () => {
    const read = await rules.levelReader!.read(folderOf(tablesIn('silent-planet')));
    const { completable, walkthrough } = read.facts() as any;
    expect([completable, read.warnings]).toEqual([true, []]);
    for (const { name, isHostile } of creatures)
      if (!isHostile) expect(walkthrough).not.toContain(`Beat ${name}.`);
  });

  it('has 40 scenes, 25 objects, 20 creatures with a picture each, and five moments on real ways', () => {
    expect(scenes.length).toBeGreaterThanOrEqual(40);
    expect(items.length).toBeGreaterThanOrEqual(25);
    expect(creatures.length).toBeGreaterThanOrEqual(20);
    expect(new Set(creatures.map(({ picture }) => picture)).size).toBe(creatures.length);
    const ways = scenes.flatMap(({ id, exits }) =>
      exits.map(({ direction }) => `moment/mm${id}${direction[0]}`),
    );
    expect(ways.filter((way) => pictures.has(way))).toHaveLength(5);
  });

  it('has a place that mends in each of five regions', () => {
    const regions = new Set(scenes.map(({ region }) => region));
    expect(regions.size).toBe(5);
    expect(new Set(scenes.filter(({ rest }) => rest).map(({ region }) => region))).toEqual(regions);
  });

  it('can be walked back along every way, and lies flat on the map', () => {
    const back = { north: 'south', east: 'west', south: 'north', west: 'east' } as const;
    for (const { id, exits } of scenes) {
      for (const { direction, to } of exits)
        expect(scenes.find((scene) => scene.id === to)!.exitTo(back[direction])).toBe(id);
    }
    const journey = Object.assign(new Journey(adventureOf(setup.level!)), { hasFound: () => true });
    expect(new SceneMap(journey).squares).toHaveLength(scenes.length);
  });
});

describe('playing it', () => {
  it('the autopilot reaches the ending, with real fights, on at least 45 of 50 seeds', () => {
    const met = new Set<string>();
    const worlds = Array.from({ length: 50 }, (_, seed) =>
      autoplay(null, seed, (world) => goalsMetIn(world).forEach((id) => met.add(id))),
    );
    expect(worlds.filter(({ outcome }) => outcome === 'won').length).toBeGreaterThanOrEqual(45);
    expect(worlds.every(({ timesGoneBack }) => timesGoneBack === 0)).toBe(true);
    expect([...met]).toEqual(
      expect.arrayContaining(['ending', 'every-scene', 'every-trade', 'every-voice', 'every-hostile']),
    );
  });

  /** The autopilot, with some of its commands overruled. */
  function goalsWith(overrule: (world: CyberionWorld, command: Command) => Command) {
    const met = new Set<string>();
    for (let seed = 0; seed < 4; seed++) {
      const world = rules.createWorld({ ...setup, seed });
      const pilot = rules.createAutopilot();
      while (world.outcome === 'playing' && world.ticks < 50_000) {
        const { command } = pilot.decide(world);
        if (world.step({ command: command && overrule(world, command) }).length > 0)
          goalsMetIn(world).forEach((id) => met.add(id));
      }
    }
    return [...met];
  }

  it('Handle with Care is met by backing out of every needless fight', () => {
    const gentle = ({ phase, narration }, command): Command => {
      const enemy = phase.name === 'fighting' && !narration.hasMore ? phase.fight.enemy : null;
      return enemy?.side === null && enemy.gives === 0 ? { verb: 'rightAction' } : command;
    };
    expect(goalsWith(gentle)).toContain('few-fights');
  });

  it('Hairline is met by never backing out', () => {
    const reckless = ({ phase }, command): Command =>
      phase.name === 'fighting' ? { verb: 'leftAction' } : command;
    expect(goalsWith(reckless)).toContain('hairline');
  });

  it('In One Piece is met by going hungry', () => {
    const fasting = ({ journey }, command): Command => {
      if (command.verb !== 'eat') return command;
      const { route, task } = new Planner(journey).nextErrand() as any;
      if (route.length > 0) return { verb: route[0] };
      if (task.kind === 'pickUp') return { verb: 'pickUp', target: task.item };
      const { id, wants } = journey.adventure.creature(task.creature);
      return task.kind === 'fight'
        ? { verb: 'attack', target: id }
        : wants
          ? { verb: 'give', target: wants }
          : { verb: 'talk' };
    };
    expect(goalsWith(fasting)).toContain('one-piece');
  });

  it('goes the same way when every event is thrown away', () => {
    const heard = autoplay(null, 1).snapshot();
    const emit = vi.spyOn(EventQueue.prototype, 'emit').mockImplementation(() => {});
    const unheard = autoplay(null, 1).snapshot();
    emit.mockRestore();
    expect(unheard).toEqual(heard);
  });

  it('is the only adventure in which goals count, however large another is', () => {
    const levels = [setup.level, { ...setup.level, key: 'a copy' }];
    expect(levels.map((level) => rules.isHomeMade!({ ...setup, level } as any, null as any))).toEqual([
      false,
      true,
    ]);
  });

  it('no goal is met at the start', () => expect(goalsMetIn(rules.createWorld(setup))).toEqual([]));

  it('random input never breaks it, and a world restored at any tick continues identically', () => {
    for (let seed = 0; seed < 12; seed++) {
      const [pilot, world] = [new RandomPilot(rules, seed), rules.createWorld({ ...setup, seed })];
      let twin = rules.createWorld({ ...setup, seed });
      for (let tick = 0; tick < 6000; tick++) {
        const input = pilot.decide();
        world.step(input);
        twin.step(input);
        if (tick % 37 === 0) twin = rules.restoreWorld(JSON.parse(JSON.stringify(twin.snapshot())), setup);
      }
      expect(twin.snapshot()).toEqual(world.snapshot());
    }
  });
});
