import type { Battlefield } from '../Battlefield';
import { SPLITTER } from '../tuning';
import { DiveDirector } from './DiveDirector';
import { Splitter } from './Splitter';
import type { Stage } from './Stage';
import type { WaveQueue } from './WaveQueue';

/** An ordinary stage: the swarm flies in to its formation, and then attacks from it. */
export class SwarmStage implements Stage {
  readonly kind = 'swarm';

  private readonly director = new DiveDirector();
  private readonly splitter: Splitter | null;

  constructor(
    readonly number: number,
    field: Battlefield,
    private readonly waves: WaveQueue,
  ) {
    field.resetFormation();
    this.splitter = number >= SPLITTER.fromStage ? new Splitter(number) : null;
  }

  update(field: Battlefield): void {
    const boss = this.waves.update(field).find(({ kind }) => kind === 'boss');
    if (boss !== undefined) field.returnCaptive(boss);

    const isFull = this.waves.isEmpty && !field.fighters.some((fighter) => fighter.is('entering', 'joining'));
    field.formation.update(isFull);
    if (isFull) this.splitter?.update(field);
    const divesFromWave = Math.min(
      field.difficulty.divesFromWave ?? Infinity,
      field.team.pressure.divesFromWave,
    );
    if (isFull || this.waves.started >= divesFromWave) this.director.update(field, isFull);
  }

  isBeaten(field: Battlefield): boolean {
    return this.waves.isEmpty && field.fighters.length === 0;
  }
}
