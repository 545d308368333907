import { add, directionTo, rotate, scale, subtract, type Vector } from '../../../core/geometry';
import { Sprite, type HitShape } from '../../../core/Sprite';
import { TICKS_PER_SECOND } from '../../../core/time';
import type { Surroundings } from '../Surroundings';
import type { Survivor } from '../Survivor';
import { GADGET, GADGET_GUNS, SAW } from '../tuning';
import { Round } from './Round';

const SHAPE: HitShape = { kind: 'circle', radius: SAW.radiusPx };

export type GadgetKind = 'drone' | 'sentry' | 'sawBlade';

/** A machine that fights for its owner through a wave: a drone follows, a sentry stands, and a blade circles. */
export class Gadget extends Sprite {
  heading: Vector = { x: 1, y: 0 };

  /** `degrees` is its place round its owner. */
  constructor(
    readonly kind: GadgetKind,
    readonly owner: Survivor,
    private readonly degrees: number,
  ) {
    super(add(owner, rotate({ x: GADGET.orbitPx, y: 0 }, degrees)));
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(arena: Surroundings): void {
    this.beginTick();
    if (this.kind === 'sawBlade') return this.saw(arena);
    if (this.kind === 'drone')
      this.moveBy(scale(subtract(this.orbit(GADGET.orbitPx, arena.ticks), this), GADGET.followShare));
    if ((arena.ticks + this.degrees) % GADGET_GUNS[this.kind].reloadTicks < 1) this.fire(this.kind, arena);
  }

  private orbit(radiusPx: number, degrees: number): Vector {
    return add(this.owner, rotate({ x: radiusPx, y: 0 }, this.degrees + degrees));
  }

  private saw(arena: Surroundings): void {
    const { owner } = this;
    this.moveTo(this.orbit(SAW.orbitPx, arena.ticks * SAW.degreesPerTick));
    if (arena.ticks % SAW.everyTicks !== 0) return;
    const damage = SAW.damage * arena.power;
    for (const zombie of arena.crowd.within(this, SAW.radiusPx)) {
      const heading = directionTo(owner, zombie);
      const potency = (owner.traits.linked * SAW.everyTicks) / TICKS_PER_SECOND;
      if (potency > 0) owner.trigger('onHit', { zombie, heading, damage, potency }, arena);
      zombie.takeHit({ owner, source: 'sawBlade', damage, heading, pushPx: SAW.pushPx }, arena);
    }
  }

  private fire(source: keyof typeof GADGET_GUNS, arena: Surroundings): void {
    const { owner } = this;
    const target = arena.crowd.nearest(this, GADGET.rangePx, (zombie) => arena.plan.canSee(this, zombie));
    if (target === undefined || (target.x === this.x && target.y === this.y)) return;
    const { damage, reloadTicks } = GADGET_GUNS[source];
    const heading = (this.heading = directionTo(this, target));
    const potency = (owner.traits.linked * reloadTicks) / TICKS_PER_SECOND;
    arena.addRound(
      new Round({
        kind: 'turret',
        owner,
        source,
        from: this,
        heading,
        damage: damage * arena.power,
        pushPx: 3,
        pierces: 0,
        potency,
      }),
    );
    arena.emit(
      { type: 'shotFired', kind: 'turret', heading, position: add(this, scale(heading, GADGET.muzzlePx)) },
      owner,
    );
  }
}
