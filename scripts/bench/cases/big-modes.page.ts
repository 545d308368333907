// The busiest scenes of Voyage, Career and Shadow, which an autopilot on one seed might never meet.
import { taxi } from '../../../src/controller/games/taxi';
import { Run } from '../../../src/model/core/Run';
import { joinInputs, pairOf } from '../../../src/model/core/seats';
import { secondsToTicks } from '../../../src/model/core/time';
import type { GalagaInput } from '../../../src/model/galaga/GalagaInput';
import { GalagaWorld } from '../../../src/model/galaga/GalagaWorld';
import type { SectorId } from '../../../src/model/galaga/voyage/sectors';
import type { NinjaInput } from '../../../src/model/ninja/NinjaInput';
import type { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { ninjaRules, shadow } from '../../../src/model/ninja/shipped';
import { CareerWorld } from '../../../src/model/taxi/career/CareerWorld';
import { planOf } from '../../../src/model/taxi/career/nights';
import type { TaxiInput } from '../../../src/model/taxi/TaxiInput';
import { galagaLook } from '../../../src/view/galaga/look';
import { ninjaLook } from '../../../src/view/ninja/look';
import { FRAMES_SECONDS, measureFrames, ORDINARY_SCENE_MS as budgetMs } from '../measureFrames';
import type { Row } from '../Row';

/** Those that put the most on the screen. */
const MODULES = ['autoloader', 'wingGuns', 'seeker', 'flak', 'arc', 'cluster', 'foundry'] as const;
const PARTS = ['turbo', 'tank', 'dynamo', 'bullBar'] as const;

export async function measure(): Promise<Row[]> {
  return [
    // The most crowded sector, and the one that costs most to light.
    ...(await measureSector('Voyage, the Nest', 'nest')),
    ...(await measureSector('Voyage, the Veil', 'veil')),
    // The bridge has rain and chasers. The airport has the thickest traffic, every kind of hazard, and the dawn.
    ...(await measureNight(6)),
    ...(await measureNight(7)),
    // The largest, and the one with the most trackers.
    ...(await measureLevel('Shadow, Four Masks', 'shadow/four-masks')),
  ];
}

/** Two triple ships on Hard, which cannot be hurt, sweep the field with the triggers held. */
function measureSector(name: string, sector: SectorId): Promise<Row[]> {
  const departure = { kind: 'practice', sector, atMothership: false, modules: MODULES } as const;
  const world = new GalagaWorld(1, 'voyage', 1, 2, { difficulty: 'hard', departure });
  for (const ship of world.ships) ship.addHulls(world.field, 2);
  const nextInput = (): GalagaInput => {
    const { ticks } = world;
    const move = ticks % 200 < 100 ? 1 : -1;
    const inputs = pairOf((seat): GalagaInput => ({
      move: seat === 0 ? move : -move,
      fire: true,
      bomb: ticks % 300 === 0,
    }));
    return { ...joinInputs(inputs), invincible: true };
  };
  return measureFrames({ name, look: galagaLook, world, nextInput, budgetMs });
}

/** On Hard, with a spy aboard a cab that boosts whenever it can. */
function measureNight(number: number): Promise<Row[]> {
  const plan = { ...planOf(number), aboard: { passenger: 'followed', blocks: 10 } } as const;
  const world = new CareerWorld(1, 'hard', { number, plan, parts: PARTS });
  const pilot = taxi.rules.createAutopilot();
  const nextInput = (): TaxiInput => pilot.decide(world);
  return measureFrames({ name: `Career, ${plan.name}`, look: taxi.look, world, nextInput, budgetMs });
}

/** The autopilot plays it first, so that its thinking is left out. */
function measureLevel(name: string, id: string): Promise<Row[]> {
  const level = shadow.practiceOf(shadow.ids.indexOf(id) + 1);
  const start = (): NinjaWorld =>
    Run.start(ninjaRules, { mode: 'shadow', seed: 1, level, ranked: false }).world as NinjaWorld;
  const [rehearsal, pilot] = [start(), ninjaRules.createAutopilot()];
  const inputs = Array.from({ length: secondsToTicks(FRAMES_SECONDS + 1) }, (): NinjaInput => {
    const input = pilot.decide(rehearsal);
    rehearsal.step(input);
    return input;
  });
  const nextInput = (): NinjaInput => inputs.shift() ?? ninjaRules.idleInput;
  return measureFrames({ name, look: ninjaLook, world: start(), nextInput, budgetMs });
}
