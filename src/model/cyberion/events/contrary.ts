import { DIRECTIONS, type Direction } from '../compass';
import { someScenes } from './cast';
import { stage, type Cells } from './stage';

/** The steps that each fox tells. A wrong one leads back to that fox. */
const LEGS = [4, 5, 6];
const STEPS = LEGS.reduce((sum, steps) => sum + steps);

const OPPOSITES: Readonly<Record<Direction, string>> = {
  north: 'South',
  east: 'West',
  south: 'North',
  west: 'East',
};

export const CONTRARY = stage({
  id: 'contrary',
  name: 'Contrary',
  objective: 'Foxes lie. Go the opposite way to each step that they tell you.',
  seconds: 60,
  label: 'Steps',
  countOf: ({ journey }) => journey.scene.id - 1,
  target: STEPS,
  medals: { bronze: 52, silver: 36, gold: 27 },
  thought: { walk: 0.6 },

  sketch(random) {
    const creatures: Cells<'Creature'>[] = [];
    const lines: Cells<'Line'>[] = [];
    let start = 1;
    for (const length of LEGS) {
      const route = Array.from({ length }, () => random.pick(DIRECTIONS));
      const Text = route.map((direction) => `${OPPOSITES[direction]}.`).join(' ');
      creatures.push({ Name: 'The Fox', Resource: 'fox', Place: start, Answer: Text });
      lines.push({ Who: `creature ${creatures.length}`, When: 'arrive', Text });
      for (const [step, right] of route.entries()) {
        for (const With of DIRECTIONS.filter((direction) => direction !== right))
          lines.push({
            Who: `scene ${start + step}`,
            When: 'lock',
            With,
            Text: 'Lost.',
            Go: `scene ${start}`,
          });
      }
      start += length;
    }
    // Every way seems to lead on, so that the arrows give nothing away.
    const scenes = someScenes(random, STEPS + 1).map((scene, index) => {
      const next = index < STEPS ? index + 2 : 0;
      return { ...scene, North: next, East: next, South: next, West: next };
    });
    return { scenes, creatures, lines, finish: { scene: STEPS + 1, conditions: [] } };
  },
});
