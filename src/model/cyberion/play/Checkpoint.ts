import type { Journey, ReadonlyJourney } from '../Journey';
import type { PlayState } from '../PlayState';

/** What Save keeps, and where Load or a death goes back to. The start is the first one. */
export class Checkpoint {
  private kept: Journey;
  private returns = 0;

  constructor(
    private readonly journey: Pick<Journey, 'scene' | 'copy' | 'revertTo'>,
    private readonly state: Pick<PlayState, 'begin' | 'announce' | 'closePanel'>,
  ) {
    this.kept = journey.copy();
  }

  get saved(): ReadonlyJourney {
    return this.kept;
  }

  get timesGoneBack(): number {
    return this.returns;
  }

  save(): void {
    this.kept = this.journey.copy();
    this.state.announce({ type: 'saved' }, `Saved at ${this.journey.scene.name}.`);
  }

  goBack(): void {
    this.journey.revertTo(this.kept);
    this.returns++;
    this.state.closePanel();
    this.state.begin({ name: 'exploring' });
    this.state.announce({ type: 'loaded' }, `Back at ${this.journey.scene.name}.`);
  }
}
