import fs from 'node:fs';
import type { WorldSetup } from '../../core/GameRules';
import { sourceOfFiles } from '../../core/levels/testing/sourceOfFiles';
import { newestVersionOf } from '../../core/modes';
import { DEFAULT_OPTIONS } from '../../core/RunOptions';
import { helpersFor } from '../../core/testing/helpersFor';
import { Campaign, SHADOW_IDS } from '../Campaign';
import { formatMap } from '../map/formatMap';
import { customLevel, mapReader } from '../map/mapReader';
import { sketch } from '../map/sketch';
import type { NinjaEvent } from '../NinjaEvent';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { createNinjaRules } from '../rules';

export const mapText = (id: string) =>
  fs.readFileSync(new URL(`../../../../assets/maps/${id}.txt`, import.meta.url), 'utf8');
export const campaign = new Campaign(mapText);
export const shadow = new Campaign(mapText, 'Shadow', SHADOW_IDS);
export const rules = createNinjaRules(campaign, shadow);

/** A run's set-up, for one unless told. */
export const setupOf = (setup: Pick<WorldSetup, 'seed' | 'mode' | 'level'>, seats: 1 | 2 = 1) => ({
  rulesVersion: newestVersionOf(rules, setup.mode),
  options: { ...DEFAULT_OPTIONS, seats },
  ...setup,
});

export const startWorld = (...setup: Parameters<typeof setupOf>) => rules.createWorld(setupOf(...setup));

export const draw = sketch;

export const textOf = (picture: string, ...settings: string[]) => formatMap(draw(picture, ...settings));

function huntOn(seats: 1 | 2) {
  return (picture: string, ...settings: string[]) => {
    const level = customLevel(draw(picture, ...settings), 'test.txt');
    const world = startWorld({ seed: 1, mode: 'campaign', level }, seats);
    world.phase = { name: 'hunting' };
    return world;
  };
}

/** A world on that map, with the hunt under way and nobody moved yet. */
export const worldOf = huntOn(1);
/** The same with sight lines. */
export const nightOf = (picture: string, ...settings: string[]) =>
  worldOf(picture, 'sight: lines', ...settings);
/** The same for two. */
export const matchOf = huntOn(2);

export const { play, ticksUntil, only } = helpersFor<NinjaInput, NinjaEvent>(IDLE);

export function autoplay(world: NinjaWorld, until = (_world: NinjaWorld) => false, mostTicks = 216_000) {
  const pilot = rules.createAutopilot();
  for (let tick = 0; tick < mostTicks && world.outcome === 'playing' && !until(world); tick++) {
    world.step(pilot.decide(world));
  }
  return world;
}

export function placeOf(world: NinjaWorld, { cell }: { cell: number } = world.village.player) {
  const { x, y } = world.currentLevel.map.positionOf(cell);
  return [x, y];
}

export function sourceOf(content: string | Uint8Array, name = 'map.txt') {
  return sourceOfFiles({ [name]: content }, name, 'maps');
}

export const read = (content: string | Uint8Array) => mapReader.read(sourceOf(content));
