import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Run } from '../../model/core/Run';
import { newCanvas } from '../../view/core/canvas';
import { graphicsResets } from '../../view/core/graphicsReset';
import { silentContext, withoutCanvas } from '../../view/testing/withoutCanvas';
import { LISTINGS } from '.';

const games = await Promise.all(LISTINGS.map((listing) => listing.load()));
const canvases: any[] = [];
const copied = new Set<any>();

const watchedContext = () => Object.assign(silentContext(), { drawImage: (from) => copied.add(from) });

beforeAll(() => {
  withoutCanvas();
  const createElement = () => canvases[canvases.push({ getContext: watchedContext }) - 1];
  vi.stubGlobal('document', { createElement });
});
afterAll(() => vi.unstubAllGlobals());

test.each(games)(
  '$rules.id draws from no picture that a reset of the graphics card has wiped',
  ({ rules, look }) => {
    const run = Run.start(rules, { mode: rules.modes[0].id, seed: 1, level: null, ranked: false });
    const pilot = rules.createAutopilot();
    while (run.ticks < 300) run.step(pilot.decide(run.world));
    const draw = () => {
      copied.clear();
      const options = { blend: 1, reducedMotion: false, bestScore: 0, labelFor: () => 'X' };
      look.createView().draw(watchedContext(), run.world, options);
    };
    draw();
    // A game may keep no canvas but the panel's.
    newCanvas(look.field);

    const wiped = new Set(canvases.splice(0));
    const spoiled = new Set([...wiped, ...copied]);
    const before = graphicsResets();
    for (const canvas of wiped) canvas.oncontextrestored();
    draw();
    expect(graphicsResets()).toBe(before + 1);
    expect(copied.size).toBeGreaterThan(10);
    expect([...copied].filter((picture) => spoiled.has(picture))).toEqual([]);
  },
);
