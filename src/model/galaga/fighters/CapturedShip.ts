import { clamp } from '../../core/geometry';
import type { PathId } from '../paths/Flight';
import { RescuedShip } from '../ship/RescuedShip';
import type { Ship } from '../ship/Ship';
import type { Surroundings } from '../Surroundings';
import { BEAM } from '../tuning';
import { Fighter } from './Fighter';

/** A player's lost ship, fighting for the other side. */
export class CapturedShip extends Fighter {
  readonly kind = 'captive';

  /** `towOffsetY` is from the captor: a fresh captive starts below it, and swings round to ride above. */
  constructor(
    readonly owner: Ship,
    public captor: Fighter | null,
    private towOffsetY: number,
  ) {
    super(null);
    this.enter({ name: 'towed' });
    if (captor !== null) this.jumpTo({ x: captor.x, y: captor.y + towOffsetY });
  }

  override get isFlying(): boolean {
    return this.captor?.isFlying ?? super.isFlying;
  }

  override launch(field: Surroundings): void {
    this.slot = null;
    super.launch(field);
  }

  /** Freed if the captor died in flight; otherwise left to wait for its turn to attack. */
  loseCaptor(field: Surroundings, captor: Fighter, by: Ship): void {
    this.captor = null;
    if (captor.isFlying || captor.slot === null || this.owner.traits.hasTowline > 0) {
      this.vanish();
      field.addRescue(new RescuedShip(this.owner, this), by);
    } else {
      this.slot = { row: 0, column: captor.slot.column };
      this.enter({ name: 'returning' });
    }
  }

  protected divePaths(): readonly PathId[] {
    return ['swoop'];
  }

  /** With a chain to multiply it, giving up ships to shoot them would pay. */
  protected override worthOn({ mode }: Surroundings): number {
    return mode.hasChain ? 0 : this.points;
  }

  protected override act(field: Surroundings): void {
    if (this.captor === null) {
      super.act(field);
      return;
    }
    const { x, y, previousX, previousY, heading } = this.captor;
    this.towOffsetY = clamp(this.towOffsetY - BEAM.towSwingPxPerTick, -BEAM.towGapPx, BEAM.towGapPx);
    this.heading = heading;
    // Following both of the captor's positions takes it along when the captor jumps to the top.
    this.jumpTo({ x: previousX, y: previousY + this.towOffsetY });
    this.moveTo({ x, y: y + this.towOffsetY });
  }

  protected override leave(field: Surroundings): void {
    super.leave(field);
    field.noteCaptiveAway(this.owner);
  }
}
