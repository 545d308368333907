import { expect, it } from 'vitest';
import { Attempt } from '../../pentathlon/Attempt';
import { adventureOf } from '../files/adventureOf';
import { BUILT_IN_PICTURES, rules } from '../testing/shipped';
import { PAGE_LETTERS } from '../tuning';
import { EVENTS } from './events';

const eventOf = (id: string) => EVENTS.find((event) => event.id === id)!;
const attemptAt = (id: string, seed = 1) => new Attempt({ rules, event: eventOf(id), seed } as any);

it.each(EVENTS)(
  '$id begins in play, has a built-in picture for everything, and says nothing longer than a page',
  (event) => {
    for (let seed = 0; seed < 12; seed++) {
      const { scenes, items, creatures, script } = adventureOf(event.levelFor!(seed));
      const pictures = [
        ...scenes.flatMap(({ buildings }) => buildings.map(({ name }) => `building/${name}`)),
        ...items.filter(({ place }) => place !== null).map(({ picture }) => `object/${picture}`),
        ...creatures.map(({ picture }) => `creature/${picture}`),
      ];
      expect(pictures.filter((picture) => !BUILT_IN_PICTURES.includes(picture))).toEqual([]);
      expect(script.lines.filter(({ text }) => text.length > PAGE_LETTERS)).toEqual([]);
    }
    expect((attemptAt(event.id).run.world as any).phase.name).toMatch(/exploring|fighting/);
  },
);

it.each(['echo', 'whodunnit'])(
  'in %s, always taking the first reply soon fails, and a closed question can be asked again',
  (id) => {
    const attempt = attemptAt(id);
    const press = (verb, target?) => attempt.step({ command: { verb, target } } as any);
    const asked = (attempt.run.world as any).narration.page.text;
    press('rightAction');
    press('talk', 1);
    expect((attempt.run.world as any).narration.page.text).toBe(asked);
    for (let tries = 0; tries < 4; tries++) press('leftAction');
    expect(attempt.ending).toBe('failed');
  },
);

it('a ghost is kept by its scene, and by how far it has walked', () => {
  const { run } = attemptAt('errand');
  const whereabouts = () => rules.whereaboutsOf!(run.world as any);
  expect(whereabouts()).toMatchObject({ place: 1, x: 0, y: 0 });
  run.step({ command: { verb: 'south' } } as any);
  for (let tick = 0; tick < 45; tick++) run.step(rules.idleInput);
  expect(whereabouts()).toMatchObject({ place: 4, y: -0.5 });
});
