import { GUN_KINDS, type GunKind } from '../kinds';
import type { GunSpec } from '../tuning';
import type { Reporter, Seated } from '../ZombieEvent';
import { Laser } from './Laser';
import { Minigun } from './Minigun';
import { Weapon, type Shooter } from './Weapon';

/** The five guns, owned or not, and which is in the hand. */
export class Arsenal {
  readonly guns: Readonly<Record<GunKind, Weapon>>;
  private chosen: GunKind;

  constructor(specs: Readonly<Record<GunKind, GunSpec>>, gunInHand: GunKind, ownsEveryGun = false) {
    this.chosen = gunInHand;
    const make = (Gun: typeof Weapon, kind: GunKind): Weapon =>
      new Gun(kind, specs[kind], ownsEveryGun || kind === gunInHand || specs[kind].price === 0);
    this.guns = {
      pistol: make(Weapon, 'pistol'),
      machineGun: make(Weapon, 'machineGun'),
      sniper: make(Weapon, 'sniper'),
      laser: make(Laser, 'laser'),
      minigun: make(Minigun, 'minigun'),
    };
  }

  get inHand(): Weapon {
    return this.guns[this.chosen];
  }

  get owned(): GunKind[] {
    return GUN_KINDS.filter((kind) => this.guns[kind].isOwned);
  }

  choose(choice: GunKind | 'next' | 'previous', holder: Seated, arena: Reporter): void {
    const gun = choice === 'next' ? this.neighbour(1) : choice === 'previous' ? this.neighbour(-1) : choice;
    if (gun === this.chosen) return;
    const { isOwned } = this.guns[gun];
    if (isOwned) this.chosen = gun;
    arena.emit({ type: isOwned ? 'gunChosen' : 'gunNotOwned', gun }, holder);
  }

  /** Buys a gun, or else upgrades it. Either way it is then in the hand. */
  improve(kind: GunKind): void {
    const gun = this.guns[kind];
    if (gun.isOwned) gun.upgrade();
    else gun.acquire();
    this.chosen = kind;
  }

  update<Arena extends Reporter>(isTriggered: boolean, holder: Shooter<Arena>, arena: Arena): void {
    for (const kind of GUN_KINDS) this.guns[kind].update(isTriggered && kind === this.chosen, holder, arena);
  }

  private neighbour(step: 1 | -1): GunKind {
    const { owned, chosen } = this;
    return owned.at((owned.indexOf(chosen) + step) % owned.length) ?? chosen;
  }
}
