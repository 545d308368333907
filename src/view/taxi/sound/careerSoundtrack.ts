import { clamp } from '../../../model/core/geometry';
import { secondsToTicks } from '../../../model/core/time';
import type { CareerEvent } from '../../../model/taxi/career/CareerEvent';
import type { CareerWorld } from '../../../model/taxi/career/CareerWorld';
import type { DistrictId } from '../../../model/taxi/career/kinds';
import { RIDE, ROAD } from '../../../model/taxi/career/tuning';
import type { Song } from '../../audio/Song';
import { SILENCE, type Cue, type Soundtrack } from '../../audio/Soundtrack';
import type { SeenNight } from '../career/CareerDrawContext';
import { CAREER_LOOPS, CAREER_SOUNDS, GASP } from './careerEffects';
import {
  AIRPORT_RUN,
  CHASE,
  GARAGE_RADIO,
  HARBOUR_ROAD,
  HOMEWARD,
  LANTERN_MARKET,
  NEON_MILE,
  OLD_TOWN,
  PARK_DRIVE,
} from './careerSongs';
import { LOOPS } from './effects';

const SONGS: Readonly<Record<DistrictId, Song>> = {
  downtown: NEON_MILE,
  oldTown: OLD_TOWN,
  market: LANTERN_MARKET,
  park: PARK_DRIVE,
  harbour: HARBOUR_ROAD,
  bridge: CHASE,
  airport: AIRPORT_RUN,
};

const SIDE_PAN = 0.6;
const HURRY_TICKS = secondsToTicks(4);
const PITCH_PER_SPEED = 0.28;
/** A shave's chime climbs this scale with the combo's multiplier. */
const COMBO_PITCHES = [1, 9 / 8, 4 / 3, 3 / 2, 2];

function loopsOf({ cab, meter, plan }: SeenNight): Cue[] {
  const { ride } = meter;
  const loops: Cue[] = [];
  if (cab.state !== 'towed')
    loops.push({ effect: LOOPS.engine, pitch: 1 + Math.abs(cab.speed) * PITCH_PER_SPEED });
  if (cab.isBoosting) loops.push({ effect: CAREER_LOOPS.jet });
  else if (cab.isBraking && cab.speed > RIDE.hardBrakingSpeed / 2) loops.push({ effect: CAREER_LOOPS.tyres });
  if (plan.isRaining) loops.push({ effect: LOOPS.rain });
  if (ride === null) return loops;

  // A beep on the side of the drop-off climbs an octave as it nears, like a parking sensor.
  const share = Math.abs(cab.y - ride.to.y) / ROAD.blockPx;
  if (share < 1)
    loops.push({
      effect: LOOPS.approach,
      pitch: 2 - share,
      pan: ride.to.side === 'left' ? -SIDE_PAN : SIDE_PAN,
    });
  else if (ride.ticksLeft < HURRY_TICKS) loops.push({ effect: CAREER_LOOPS.hurry });
  return loops;
}

export const careerSoundtrack: Soundtrack<CareerWorld, CareerEvent> = {
  cuesFor(event, { night }) {
    const pan = 'position' in event ? clamp((event.position.x - night.cab.x) / 60, -SIDE_PAN, SIDE_PAN) : 0;
    if (event.type === 'felt' && event.cents < 0) return [{ effect: GASP }];
    const pitch = event.type === 'shaved' ? COMBO_PITCHES[night.meter.multiplier - 1] : 1;
    return [{ effect: CAREER_SOUNDS[event.type], pan, pitch }];
  },

  ambienceOf({ phase, night, ending }) {
    if (ending !== null || phase === 'closing') return SILENCE;
    if (phase !== 'driving') return { music: phase === 'garage' ? GARAGE_RADIO : HOMEWARD, loops: [] };
    return { music: night.stage === 'lastFare' ? CHASE : SONGS[night.plan.district], loops: loopsOf(night) };
  },
};
