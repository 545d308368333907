import figuresAtlas from '../../../assets/sprites/zombie/figures';
import itemsAtlas from '../../../assets/sprites/zombie/items';
import propsAtlas from '../../../assets/sprites/zombie/props';
import { SpriteSheet } from '../core/SpriteSheet';

export const figureSheet = new SpriteSheet(figuresAtlas);
export const itemSheet = new SpriteSheet(itemsAtlas);
export const propSheet = new SpriteSheet(propsAtlas);
