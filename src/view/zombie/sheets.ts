import figuresAtlas from '../../../assets/sprites/zombie/figures';
import gearAtlas from '../../../assets/sprites/zombie/gear';
import itemsAtlas from '../../../assets/sprites/zombie/items';
import perksAtlas from '../../../assets/sprites/zombie/perks';
import propsAtlas from '../../../assets/sprites/zombie/props';
import { SpriteSheet } from '../core/SpriteSheet';

export const figureSheet = new SpriteSheet(figuresAtlas);
export const itemSheet = new SpriteSheet(itemsAtlas);
export const gearSheet = new SpriteSheet(gearAtlas);
export const perkSheet = new SpriteSheet(perksAtlas);
export const propSheet = new SpriteSheet(propsAtlas);
