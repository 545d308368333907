import nightAtlas from '../../../assets/sprites/ninja/night';
import peopleAtlas from '../../../assets/sprites/ninja/people';
import thingsAtlas from '../../../assets/sprites/ninja/things';
import tilesAtlas from '../../../assets/sprites/ninja/tiles';
import { SpriteSheet } from '../core/SpriteSheet';

export const nightSheet = new SpriteSheet(nightAtlas);
export const peopleSheet = new SpriteSheet(peopleAtlas);
export const thingSheet = new SpriteSheet(thingsAtlas);
export const tileSheet = new SpriteSheet(tilesAtlas);
