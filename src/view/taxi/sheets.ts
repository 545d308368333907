import carsAtlas from '../../../assets/sprites/taxi/cars';
import itemsAtlas from '../../../assets/sprites/taxi/items';
import peopleAtlas from '../../../assets/sprites/taxi/people';
import propsAtlas from '../../../assets/sprites/taxi/props';
import { SpriteSheet } from '../core/SpriteSheet';

export const carSheet = new SpriteSheet(carsAtlas);
export const peopleSheet = new SpriteSheet(peopleAtlas);
export const itemSheet = new SpriteSheet(itemsAtlas);
export const propSheet = new SpriteSheet(propsAtlas);
