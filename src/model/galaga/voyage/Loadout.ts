import type { Random } from '../../core/Random';
import type { Battlefield } from '../Battlefield';
import type { Traits } from '../ship/Traits';
import { COMBO_IDS, COMBOS, MODULE_IDS, MODULES, type ComboId, type ModuleId } from './modules';

/** What a module on offer has to do with the others. */
export interface Pairing {
  readonly combo: ComboId;
  readonly partner: ModuleId;
  readonly isPartnerFitted: boolean;
}

/** The modules of a run. Two players share them. */
export class Loadout {
  readonly modules: ModuleId[] = [];

  /** Every module's row, for the cards. */
  get catalogue(): typeof MODULES {
    return MODULES;
  }

  get combos(): ComboId[] {
    return COMBO_IDS.filter((combo) => COMBOS[combo].needs.every((module) => this.modules.includes(module)));
  }

  /** For each module that is part of a combination. */
  get pairings(): Partial<Record<ModuleId, Pairing>> {
    const pairings: Partial<Record<ModuleId, Pairing>> = {};
    for (const combo of COMBO_IDS) {
      const [first, second] = COMBOS[combo].needs;
      pairings[first] = { combo, partner: second, isPartnerFitted: this.modules.includes(second) };
      pairings[second] = { combo, partner: first, isPartnerFitted: this.modules.includes(first) };
    }
    return pairings;
  }

  /** The first few that are not yet fitted, from a fresh shuffle. */
  offer(dealer: Random, count: number): ModuleId[] {
    return dealer
      .shuffled(MODULE_IDS)
      .filter((module) => !this.modules.includes(module))
      .slice(0, count);
  }

  fit(field: Battlefield, module: ModuleId): void {
    const pairing = this.pairings[module];
    const adds: Partial<Traits> = MODULES[module].adds;
    this.modules.push(module);
    field.emit({ type: 'moduleFitted', module });
    for (const ship of field.team.ships) {
      ship.fit(adds);
      ship.addHulls(field, adds.hullsPerSector ?? 0);
    }
    if (pairing?.isPartnerFitted !== true) return;
    field.emit({ type: 'comboFormed', combo: pairing.combo });
    for (const ship of field.team.ships) ship.fit(COMBOS[pairing.combo].adds);
  }
}
