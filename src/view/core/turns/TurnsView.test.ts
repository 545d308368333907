import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CounterWorld } from '../../../model/core/testing/counterRules';
import { Turns } from '../../../model/core/turns/Turns';
import { SILENCE } from '../../audio/Soundtrack';
import { silentContext, withoutCanvas } from '../../testing/withoutCanvas';
import { FONT } from '../PixelFont';
import { lookWithTurns } from './lookWithTurns';

const HUM = { music: null, loops: [{ effect: { layers: [] } }] };
const OPTIONS = {
  blend: 0.5,
  reducedMotion: false,
  bestScore: 999,
  labelFor: (action, seat) => `${action}${seat}`,
  seatNames: ['Ada', 'さくら'],
};
const ADD = { add: 1, second: { add: 1 } };

beforeEach(withoutCanvas);
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Two counters who change at five, with views that note what they are given. */
function watch() {
  const views = [];
  const createView = () => views[views.push({ advance: vi.fn(), draw: vi.fn() }) - 1];
  const look = lookWithTurns(
    {
      field: { width: 224, height: 288 },
      createView,
      soundtrack: { cuesFor: () => [], ambienceOf: () => HUM },
    },
    { keys: { ADD: ['add'] }, readyAction: 'go', briefOf: () => 'COUNT', drawStandings() {} },
  );
  const rules = {
    isReady: () => true,
    isTurnOver: ({ score }) => score === 5,
    compare: (a, b) => a.score - b.score,
  };
  const world = new Turns(rules, { add: 0 }, [new CounterWorld(1), new CounterWorld(1)]);
  const view = look.createView();
  const playTo = (seat, phase, input: object = ADD) => {
    while (world.seat !== seat || world.phase.name !== phase) view.advance(world, world.step(input));
  };
  const wordsDrawn = () => {
    const draw = vi.spyOn(FONT, 'draw').mockClear();
    view.draw(silentContext(), world, OPTIONS);
    return draw.mock.calls.map(([, text]) => text);
  };
  return { views, look, world, view, playTo, wordsDrawn };
}

test('each seat’s view is given only its own world and that world’s events', () => {
  const { views, world, playTo } = watch();
  playTo(1, 'handover');
  expect(views).toHaveLength(2);
  for (const [seat, { advance }] of views.entries()) {
    expect(advance.mock.calls.every(([given]) => given === world.worlds[seat])).toBe(true);
    expect(advance.mock.calls.flatMap(([, events]) => events)).toEqual(Array(5).fill({ type: 'counted' }));
  }
});

test('the card names the seat, the player and their own keys, over a world that holds still', () => {
  const { views, world, view, playTo, wordsDrawn } = watch();
  playTo(1, 'card');
  expect(wordsDrawn()).toEqual(['PLAYER 2', 'COUNT', 'add1', 'GET READY']);
  expect(view.overlay(world, OPTIONS).compose().widgets[0].element.text).toBe('さくら');
  const [, drawn, options] = views[1].draw.mock.lastCall;
  expect([drawn === world.worlds[1], options.blend, options.bestScore]).toEqual([true, 1, 5]);

  playTo(1, 'playing');
  expect([wordsDrawn(), view.overlay(world, OPTIONS)]).toEqual([[], null]);
});

test('the winner is named at the end', () => {
  const { playTo, wordsDrawn } = watch();
  playTo(1, 'over', { add: 1, jump: true, second: { add: 2, jump: true } });
  expect(wordsDrawn()).toEqual(['PLAYER 2 WINS']);
});

test('nothing loops between turns', () => {
  const { look, world, playTo } = watch();
  const heard = ['card', 'playing', 'handover'].map((phase) => {
    playTo(0, phase);
    return look.soundtrack.ambienceOf(world);
  });
  expect(heard).toEqual([SILENCE, HUM, SILENCE]);
});

test('a run for one is drawn by the game’s own view alone', () => {
  const { views, look, view } = watch();
  const [world, context] = [new CounterWorld(1), {}];
  view.draw(context, world, OPTIONS);
  expect(views.map(({ draw }) => draw.mock.calls)).toEqual([[[context, world, OPTIONS]]]);
  expect(look.soundtrack.ambienceOf(world)).toBe(HUM);
});
