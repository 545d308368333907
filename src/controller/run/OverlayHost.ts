import type { BaseInput } from '../../model/core/World';
import type { Overlay } from '../../view/GameLook';
import type { Scene, WidgetLayer } from '../../view/widgets/WidgetLayer';

/** Shows a game's own controls over its field, and holds what they report until the next tick. */
export class OverlayHost {
  private overlay: Overlay<BaseInput> | null = null;
  private readonly intents: Partial<BaseInput>[] = [];

  constructor(
    private readonly layer: WidgetLayer,
    /** In a replay the controls are only to be seen. */
    private readonly use: 'interactive' | 'inert',
  ) {}

  update(overlay: Overlay<BaseInput> | null): void {
    const earlier = this.overlay;
    this.overlay = overlay;
    if (overlay?.revision === earlier?.revision) return;

    if (earlier !== null) this.layer.refresh();
    else this.layer.show(() => this.compose());
  }

  /** False if there is nothing that Esc closes. */
  dismiss(): boolean {
    const dismissal = this.overlay?.dismissal;
    if (dismissal !== undefined && !this.intents.includes(dismissal)) this.intents.push(dismissal);
    return dismissal !== undefined;
  }

  /** One a tick, in the order that they were given. */
  takeIntent(): Partial<BaseInput> | undefined {
    return this.intents.shift();
  }

  private compose(): Scene {
    const scene = this.overlay?.compose((intent) => this.intents.push(intent)) ?? { widgets: [] };
    return this.use === 'inert' ? { widgets: scene.widgets, accent: scene.accent, inert: true } : scene;
  }
}
