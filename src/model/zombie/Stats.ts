import { sumOf } from '../core/sumOf';
import type { DamageSource, ZombieKind } from './kinds';
import { ZOMBIES } from './tuning';

/** One player's cash, and the counts that goals and Game Over read. */
export class Stats {
  earned = 0;
  spent = 0;
  kills = 0;
  bossKills = 0;
  livesLost = 0;
  pickUps = 0;
  mostKillsByOneGrenade = 0;
  readonly killsBy: Record<DamageSource, number> = {
    pistol: 0,
    machineGun: 0,
    sniper: 0,
    laser: 0,
    minigun: 0,
    turret: 0,
    grenade: 0,
  };

  get cash(): number {
    return this.earned - this.spent;
  }

  countKill(kind: ZombieKind, source: DamageSource): void {
    this.earned += ZOMBIES[kind].pay;
    this.kills++;
    this.killsBy[source]++;
    if (ZOMBIES[kind].isBoss) this.bossKills++;
  }

  countGrenade(kills: number): void {
    this.mostKillsByOneGrenade = Math.max(this.mostKillsByOneGrenade, kills);
  }

  countLifeLost(): void {
    this.livesLost++;
  }

  countPickUp(): void {
    this.pickUps++;
  }

  spend(price: number): void {
    this.spent += price;
  }
}

/** One count of all the players together, in any mode. */
export function totalOf<Count extends string>(
  count: Count,
  players: readonly { readonly stats: Readonly<Record<NoInfer<Count>, number>> }[],
): number {
  return sumOf(players, ({ stats }) => stats[count]);
}
