import effectsAtlas from '../../../assets/sprites/galaga/effects';
import fightersAtlas from '../../../assets/sprites/galaga/fighters';
import hazardsAtlas from '../../../assets/sprites/galaga/hazards';
import itemsAtlas from '../../../assets/sprites/galaga/items';
import modulesAtlas from '../../../assets/sprites/galaga/modules';
import mothershipsAtlas from '../../../assets/sprites/galaga/motherships';
import postersAtlas from '../../../assets/sprites/galaga/posters';
import { SpriteSheet } from '../core/SpriteSheet';

export const hazardSheet = new SpriteSheet(hazardsAtlas);
export const moduleSheet = new SpriteSheet(modulesAtlas);
export const fighterSheet = new SpriteSheet(fightersAtlas);
export const mothershipSheet = new SpriteSheet(mothershipsAtlas);
export const itemSheet = new SpriteSheet(itemsAtlas);
export const effectSheet = new SpriteSheet(effectsAtlas);
export const posterSheet = new SpriteSheet(postersAtlas);
