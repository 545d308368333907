import { joinInputs, pairOf } from '../../../src/model/core/seats';
import type { GalagaInput } from '../../../src/model/galaga/GalagaInput';
import { GalagaWorld } from '../../../src/model/galaga/GalagaWorld';
import type { ModuleId } from '../../../src/model/galaga/voyage/modules';
import type { SectorId } from '../../../src/model/galaga/voyage/sectors';
import { galagaLook } from '../../../src/view/galaga/look';
import { measureFrames } from '../measureFrames';
import type { Row } from '../Row';

const STEP_AND_DRAW_MS = 4;

/** Those that put the most on the screen. */
const MODULES: readonly ModuleId[] = [
  'autoloader',
  'wingGuns',
  'seeker',
  'flak',
  'arc',
  'cluster',
  'foundry',
];

/** The most crowded sector, and the one that costs most to light. Each has two stages before its first choice. */
const SCENES: readonly (readonly [name: string, sector: SectorId])[] = [
  ['Voyage, the Nest', 'nest'],
  ['Voyage, the Veil', 'veil'],
];

/** Two triple ships on Hard, which cannot be hurt, sweep the field with the triggers held. */
export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, sector] of SCENES) {
    const departure = { kind: 'practice', sector, atMothership: false, modules: MODULES } as const;
    const world = new GalagaWorld(1, 'voyage', 1, 2, { difficulty: 'hard', departure });
    for (const ship of world.ships) ship.addHulls(world.field, 2);
    const nextInput = (): GalagaInput => {
      const { ticks } = world;
      const move = ticks % 200 < 100 ? 1 : -1;
      const inputs = pairOf((seat): GalagaInput => ({
        move: seat === 0 ? move : -move,
        fire: true,
        bomb: ticks % 300 === 0,
      }));
      return { ...joinInputs(inputs), invincible: true };
    };
    rows.push(
      ...(await measureFrames({ name, look: galagaLook, world, nextInput, budgetMs: STEP_AND_DRAW_MS })),
    );
  }
  return rows;
}
