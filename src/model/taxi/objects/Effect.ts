import { FrameTimer } from '../FrameTimer';
import { EFFECT_FRAMES } from '../tuning';
import { GameObject } from './GameObject';

/** The brief mark of a hit. It touches nothing. */
export abstract class Effect extends GameObject {
  readonly life = new FrameTimer(EFFECT_FRAMES);

  abstract readonly kind: 'smoke' | 'fire' | 'blood';

  get radius(): number {
    return 0;
  }

  override update(): void {
    this.life.advance();
  }

  protected override isOutOfPlay(): boolean {
    return !this.life.isRunning;
  }
}

export class Smoke extends Effect {
  readonly kind = 'smoke';
}

export class Fire extends Effect {
  readonly kind = 'fire';
}

export class Blood extends Effect {
  readonly kind = 'blood';
}
