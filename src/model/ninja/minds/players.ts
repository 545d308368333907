// A run may hold maps of both kinds, so each of these goes by the map that is being played.
import type { Pilot } from '../../core/GameRules';
import type { Seat } from '../../core/seats';
import { autopilotOf, type Mind } from '../../core/standIns/Mind';
import type { NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { Autopilot } from './Autopilot';
import { ExamMind } from './ExamMind';
import { StealthMind } from './StealthMind';

export function createAutopilot(seat: Seat = 0): Pilot<NinjaWorld, NinjaInput> {
  const [byDay, byNight] = [new Autopilot(seat), autopilotOf(new StealthMind(seat))];
  return { decide: (world) => (world.currentLevel.hasSightLines ? byNight : byDay).decide(world) };
}

export function createMind(seat: Seat, habit?: string): Mind<NinjaWorld, NinjaInput> {
  const [byDay, byNight] = [new ExamMind(seat), new StealthMind(seat, habit)];
  return {
    think: (world, hands) => (world.currentLevel.hasSightLines ? byNight : byDay).think(world, hands),
  };
}
