import { GalagaWorld } from '../../../src/model/galaga/GalagaWorld';
import { galagaRules } from '../../../src/model/galaga/rules';
import { galagaLook } from '../../../src/view/galaga/look';
import { measureFrames } from '../measureFrames';
import type { Row } from '../Row';

const LATE_STAGE = 16;

export function measure(): Promise<Row[]> {
  const world = new GalagaWorld(1, 'arcade', LATE_STAGE);
  const pilot = galagaRules.createAutopilot();
  return measureFrames({
    name: `Star Swarm, stage ${LATE_STAGE}`,
    look: galagaLook,
    world,
    nextInput: () => ({ ...pilot.decide(world), invincible: true }),
  });
}
