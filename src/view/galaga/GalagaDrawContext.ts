import type { GalagaWorld } from '../../model/galaga/GalagaWorld';
import type { DrawContext } from '../core/DrawContext';

export type GalagaDrawContext = DrawContext<GalagaWorld>;
