import { Run } from '../../../src/model/core/Run';
import { secondsToTicks } from '../../../src/model/core/time';
import { courseOf } from '../../../src/model/ninja/Course';
import { customLevel } from '../../../src/model/ninja/map/mapReader';
import type { NinjaInput } from '../../../src/model/ninja/NinjaInput';
import { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { ninjaRules, shadow } from '../../../src/model/ninja/shipped';
import { ninjaLook } from '../../../src/view/ninja/look';
import { FRAMES_SECONDS, measureFrames } from '../measureFrames';
import type { Row } from '../Row';
import { byNight, crowdedMap, pacing } from './sakura.map';

/** The largest, and the one with the most trackers. */
const BUSIEST_LEVEL = shadow.ids.indexOf('shadow/four-masks') + 1;
const STEP_AND_DRAW_MS = 4;

export async function measure(): Promise<Row[]> {
  return [...(await measureCrowd()), ...(await measureBusiestLevel())];
}

async function measureCrowd(): Promise<Row[]> {
  const name = 'Sakura, 512x512 with 2,000 characters and sight lines';
  const level = customLevel(byNight(crowdedMap(512, 2000)), 'crowded.txt');
  const world = new NinjaWorld(courseOf({ seed: 1, mode: 'campaign', level }), 1);
  let mostRoused = 0;
  const rows = await measureFrames({
    name,
    look: ninjaLook,
    world,
    nextInput() {
      const roused = world.village.trackers.filter(({ duty }) => duty.name !== 'patrol');
      mostRoused = Math.max(mostRoused, roused.length);
      return pacing(world);
    },
  });
  return [...rows, { what: `${name}: most off their beats`, measured: mostRoused, target: { atLeast: 50 } }];
}

/** The autopilot plays it first, so that its thinking is left out. */
function measureBusiestLevel(): Promise<Row[]> {
  const start = (): NinjaWorld =>
    Run.start(ninjaRules, { mode: 'shadow', seed: 1, level: shadow.practiceOf(BUSIEST_LEVEL), ranked: false })
      .world as NinjaWorld;
  const [rehearsal, pilot] = [start(), ninjaRules.createAutopilot()];
  const inputs = Array.from({ length: secondsToTicks(FRAMES_SECONDS + 1) }, (): NinjaInput => {
    const input = pilot.decide(rehearsal);
    rehearsal.step(input);
    return input;
  });
  return measureFrames({
    name: 'Sakura, Four Masks',
    look: ninjaLook,
    world: start(),
    budgetMs: STEP_AND_DRAW_MS,
    nextInput: () => inputs.shift() ?? ninjaRules.idleInput,
  });
}
