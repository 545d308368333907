import type { Journey, ReadonlyJourney } from '../Journey';
import type { PlayState } from '../PlayState';

/** What Save or a checkpoint scene keeps, and where Load or a death goes back to. The start is the first one. */
export class Checkpoint {
  private kept: Journey;
  private returns = 0;

  constructor(
    private readonly journey: Pick<Journey, 'adventure' | 'scene' | 'copy' | 'revertTo'>,
    private readonly state: Pick<PlayState, 'begin' | 'emit' | 'announce' | 'closePanel'>,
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
    this.state.announce({ type: 'saved' }, this.naming('saved'));
  }

  /** As Save, but with nothing to read. */
  pass(): void {
    this.kept = this.journey.copy();
    this.state.emit({ type: 'checkpointed' });
  }

  goBack(): void {
    this.journey.revertTo(this.kept);
    this.returns++;
    this.state.closePanel();
    this.state.begin({ name: 'exploring' });
    this.state.announce({ type: 'loaded' }, this.naming('backAt'));
  }

  private naming(phrase: 'saved' | 'backAt'): string {
    return this.journey.adventure.settings.say(phrase, { scene: this.journey.scene.name });
  }
}
