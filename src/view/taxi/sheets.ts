import carsAtlas from '../../../assets/sprites/taxi/cars';
import faresAtlas from '../../../assets/sprites/taxi/fares';
import itemsAtlas from '../../../assets/sprites/taxi/items';
import partsAtlas from '../../../assets/sprites/taxi/parts';
import peopleAtlas from '../../../assets/sprites/taxi/people';
import propsAtlas from '../../../assets/sprites/taxi/props';
import trafficAtlas from '../../../assets/sprites/taxi/traffic';
import { SpriteSheet } from '../core/SpriteSheet';

export const carSheet = new SpriteSheet(carsAtlas);
export const peopleSheet = new SpriteSheet(peopleAtlas);
export const itemSheet = new SpriteSheet(itemsAtlas);
export const propSheet = new SpriteSheet(propsAtlas);
export const trafficSheet = new SpriteSheet(trafficAtlas);
export const fareSheet = new SpriteSheet(faresAtlas);
export const partSheet = new SpriteSheet(partsAtlas);
