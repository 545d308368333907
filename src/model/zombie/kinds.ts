/** In the order of their keys, 1 to 5. */
export const GUN_KINDS = ['pistol', 'machineGun', 'sniper', 'laser', 'minigun'] as const;
export type GunKind = (typeof GUN_KINDS)[number];

export type BulletKind = GunKind | 'turret';
export type DamageSource = BulletKind | 'grenade';

export type BossKind = 'miniBoss' | 'bigBoss';
export type AttackerKind = 'spitter' | BossKind;
export type ZombieKind = 'normal' | 'strong' | 'runner' | 'frail' | AttackerKind;

export type Supply = 'heart' | 'grenades' | 'turret';

/** Something that the shop sells. */
export type WareId = GunKind | `${GunKind}Upgrade` | Supply;

/** Where a cursor in the shop can be. */
export type ShopSpot = WareId | 'done';

/** Why something cannot be bought. */
export type Refusal = 'cash' | 'owned' | 'needsGun' | 'atLimit' | 'fallen';
