import { clamp } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { TaxiEvent } from '../../../model/taxi/TaxiEvent';
import type { TaxiWorld } from '../../../model/taxi/TaxiWorld';
import { CAMERA, FIELD } from '../../../model/taxi/tuning';
import type { SoundEffect } from '../../audio/SoundEffect';
import type { Cue, Soundtrack } from '../../audio/Soundtrack';
import { stopsAhead } from '../display/stopsAhead';
import {
  CLOSING_SOUNDS,
  END_SOUNDS,
  HIT_SOUNDS,
  LOOPS,
  POWER_SOUNDS,
  SHORT_FARE,
  STREET_SOUNDS,
  WEATHER_SOUNDS,
} from './effects';
import { CRUISING_THEME, HURRY_THEME } from './songs';

const HURRY_SECONDS = 20;
/** Overtime hovers round any one time left, so its tune changes once, by the time gone. */
const OVERTIME_HURRY_FRAME = 12_000;
const DRIVING_PITCH = 1.9;
const SIDE_PAN = 0.6;

/** An event with no effect does not compile. */
function effectOf(event: TaxiEvent): SoundEffect {
  switch (event.type) {
    case 'farePaid':
      return event.penaltyCents > 0 ? SHORT_FARE : STREET_SOUNDS.farePaid;
    case 'powerCollected':
      return POWER_SOUNDS[event.kind];
    case 'damaged':
      return HIT_SOUNDS[event.kind];
    case 'destroyed':
      return END_SOUNDS[event.kind];
    case 'weatherChanged':
      return event.isRaining ? WEATHER_SOUNDS.thunder : WEATHER_SOUNDS.clearing;
    case 'shiftEnded':
      return CLOSING_SOUNDS[event.ending];
    default:
      return STREET_SOUNDS[event.type];
  }
}

function loopsOf(world: ReadOnly<TaxiWorld>): Cue[] {
  const { taxi, driver, weather, powers } = world.street;
  const loops: Cue[] = [];
  if (driver.state !== 'walking')
    loops.push({ effect: LOOPS.engine, pitch: taxi.isDriving ? DRIVING_PITCH : 1 });
  else if (driver.x !== driver.previousX || driver.y !== driver.previousY)
    loops.push({ effect: LOOPS.footsteps });
  if (weather.isRaining) loops.push({ effect: LOOPS.rain });
  if (powers.invincibility.isRunning) loops.push({ effect: LOOPS.shield });

  // A beep on the side of the next stop climbs an octave as it nears, like a parking sensor.
  const [stop] = taxi.isDriving ? stopsAhead(world, CAMERA.markerPx) : [];
  if (stop !== undefined) {
    const pitch = 2 - clamp((taxi.y - stop.y) / CAMERA.markerPx, 0, 1);
    loops.push({ effect: LOOPS.approach, pitch, pan: stop.side === 'left' ? -SIDE_PAN : SIDE_PAN });
  }
  return loops;
}

export const taxiSoundtrack: Soundtrack<TaxiWorld, TaxiEvent> = {
  cuesFor(event) {
    const pan =
      'position' in event ? clamp((2 * event.position.x) / FIELD.width - 1, -SIDE_PAN, SIDE_PAN) : 0;
    return [{ effect: effectOf(event), pan }];
  },

  ambienceOf(world) {
    if (world.ending !== null) return { music: null, loops: [] };
    const { frame, secondsLeft } = world.clock;
    const isHurried = world.mode.faresAddTime ? frame >= OVERTIME_HURRY_FRAME : secondsLeft <= HURRY_SECONDS;
    return { music: isHurried ? HURRY_THEME : CRUISING_THEME, loops: loopsOf(world) };
  },
};
