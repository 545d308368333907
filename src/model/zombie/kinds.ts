/** In the order of their keys, 1 to 5. */
export const GUN_KINDS = ['pistol', 'machineGun', 'sniper', 'laser', 'minigun'] as const;
export type GunKind = (typeof GUN_KINDS)[number];

export type BulletKind = GunKind | 'turret';
export type DamageSource = BulletKind | 'grenade';

export type WalkerKind = 'normal' | 'strong' | 'runner' | 'frail';
export type AttackerKind = 'spitter' | 'miniBoss' | 'bigBoss';
export type ZombieKind = WalkerKind | AttackerKind;

export function isBoss(kind: ZombieKind): boolean {
  return kind === 'miniBoss' || kind === 'bigBoss';
}

export const SUPPLIES = ['heart', 'grenades', 'turret'] as const;
export type Supply = (typeof SUPPLIES)[number];

/** Something that the shop sells. */
export type WareId = GunKind | `${GunKind}Upgrade` | Supply;

/** Why something cannot be bought. */
export type Refusal = 'cash' | 'owned' | 'needsGun' | 'atLimit';
