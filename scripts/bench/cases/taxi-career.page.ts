import { taxi } from '../../../src/controller/games/taxi';
import { CareerWorld } from '../../../src/model/taxi/career/CareerWorld';
import { planOf } from '../../../src/model/taxi/career/nights';
import type { TaxiInput } from '../../../src/model/taxi/TaxiInput';
import { measureFrames } from '../measureFrames';
import type { Row } from '../Row';

const STEP_AND_DRAW_MS = 4;
const PARTS = ['turbo', 'tank', 'dynamo', 'bullBar'] as const;

/** The bridge has rain and chasers. The airport has the thickest traffic, every kind of hazard, and the dawn over it all. */
const NIGHTS = [6, 7];

/** On Hard, with a spy aboard a cab that boosts whenever it can. */
export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const number of NIGHTS) {
    const plan = { ...planOf(number), aboard: { passenger: 'followed', blocks: 10 } } as const;
    const world = new CareerWorld(1, 'hard', { number, plan, parts: PARTS });
    const pilot = taxi.rules.createAutopilot();
    const nextInput = (): TaxiInput => pilot.decide(world);
    const name = `Career, ${plan.name}`;
    rows.push(
      ...(await measureFrames({ name, look: taxi.look, world, nextInput, budgetMs: STEP_AND_DRAW_MS })),
    );
  }
  return rows;
}
