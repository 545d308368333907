import { Target } from '../cast/Target';
import type { Level } from '../map/Level';
import type { Surroundings } from '../Surroundings';
import { Beat } from './Beat';
import { reaches, type Noise } from './Noise';
import { FRIGHT, NATURES, type Cone, type Temper } from './tuning';

export type Mood =
  { readonly name: 'calm' | 'winded' | 'drumming' } | { readonly name: 'bolting'; readonly from: number };

const MOOD_TICKS = {
  calm: Infinity,
  bolting: FRIGHT.boltTicks,
  winded: FRIGHT.windedTicks,
  drumming: FRIGHT.drumTicks,
} as const;

/** A target on a map with sight lines. Frightened, he outruns her, but not for long. */
export class WaryTarget extends Target {
  mood: Mood = { name: 'calm' };
  beat: Beat;
  private moodTicks = 0;
  private seenTicks = 0;

  constructor(
    cell: number,
    level: Level,
    readonly temper: Temper,
  ) {
    super(cell);
    this.beat = new Beat(cell, level);
    this.facing = NATURES[temper].keepsBeat ? this.beat.heading : 'down';
  }

  get cone(): Cone {
    return this.mood.name === 'calm' ? NATURES[this.temper].cone : 'blind';
  }

  override get isUnawares(): boolean {
    return this.mood.name === 'calm';
  }

  /** A drummer likes a noise. */
  hear(noise: Noise, { map }: Level): void {
    if (
      this.mood.name === 'calm' &&
      NATURES[this.temper].onSight === 'bolts' &&
      reaches(noise, this.cell, map)
    )
      this.feel({ name: 'bolting', from: noise.cell });
  }

  protected override react({ players, level, screens, challenge, emitAt, makeNoise }: Surroundings): void {
    if (++this.moodTicks >= MOOD_TICKS[this.mood.name])
      this.feel({ name: this.mood.name === 'bolting' ? 'winded' : 'calm' });
    const seen = players.find((player) => !player.isHidden && level.sight.sees(this, player.cell, screens));
    this.sensesPlayer = seen !== undefined;
    this.seenTicks = seen === undefined ? 0 : this.seenTicks + 1;
    if (seen === undefined || this.seenTicks < FRIGHT.noticeTicks * challenge.notice) return;

    emitAt('targetAlerted', this.cell);
    if (NATURES[this.temper].onSight === 'bolts') return this.feel({ name: 'bolting', from: seen.cell });
    this.feel({ name: 'drumming' });
    makeNoise({ kind: 'drum', cell: this.cell });
  }

  protected override chooseStep(surroundings: Surroundings): void {
    const { mood } = this;
    const { level } = surroundings;
    if (mood.name === 'bolting')
      this.stepAway([mood.from], Math.ceil(this.ticksPerCell(level) * FRIGHT.boltGait), surroundings);
    else if (mood.name === 'calm' && NATURES[this.temper].keepsBeat)
      this.beat.keep(this.walkerIn(surroundings), level);
  }

  private feel(mood: Mood): void {
    this.mood = mood;
    this.moodTicks = 0;
  }
}
