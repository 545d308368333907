// The prepared starts of the Pentathlon's events. Each is a new world, played on to where its action begins.
import type { WorldSetup } from '../../core/GameRules';
import { BossFighter } from '../fighters/BossFighter';
import { IDLE_INPUT } from '../GalagaInput';
import { GalagaWorld } from '../GalagaWorld';
import type { CraftId } from '../kinds';
import type { ModuleId } from '../voyage/modules';
import type { SectorId } from '../voyage/sectors';

interface Sortie {
  readonly sector: SectorId;
  readonly modules: readonly ModuleId[];
  readonly craft?: CraftId;
  readonly atMothership?: boolean;
}

export function onStage({ seed, mode, rulesVersion }: WorldSetup, stage: number): GalagaWorld {
  return pastBanners(new GalagaWorld(seed, mode, stage, 1, { rulesVersion }));
}

export function inSector(
  { seed, mode, rulesVersion, options: { difficulty } }: WorldSetup,
  { sector, modules, craft = 'dart', atMothership = false }: Sortie,
): GalagaWorld {
  const departure = { kind: 'practice', sector, atMothership, modules } as const;
  return pastBanners(
    new GalagaWorld(seed, mode, 1, 1, { rulesVersion, difficulty, crafts: [craft], departure }),
  );
}

/** A boss has carried the first ship home, and the second has just appeared. */
export function afterCapture(world: GalagaWorld): GalagaWorld {
  const { field, ship } = world;
  const restingBoss = (): BossFighter | undefined =>
    field.fighters.find(
      (fighter): fighter is BossFighter => fighter instanceof BossFighter && !fighter.isFlying,
    );
  wait(world, () => restingBoss() !== undefined);
  restingBoss()?.launchToCapture(field, ship);
  wait(world, () => world.beam?.reach === 1);
  // A beam cannot take a ship that is invincible. It acts before any shot can strike.
  world.step(IDLE_INPUT);
  wait(world, () => ship.is('flying'));
  return world;
}

function pastBanners(world: GalagaWorld): GalagaWorld {
  const { campaign, field } = world;
  wait(world, () => campaign.phase.name === 'battle');
  if (campaign.stage.kind === 'mothership') wait(world, () => field.isUnderAttack);
  return world;
}

function wait(world: GalagaWorld, isSo: () => boolean): void {
  while (!isSo()) world.step({ ...IDLE_INPUT, invincible: true });
}
