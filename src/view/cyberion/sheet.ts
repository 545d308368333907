import atlas from '../../../assets/sprites/cyberion/figures';
import { SpriteSheet } from '../core/SpriteSheet';

export const sheet = new SpriteSheet(atlas);
