import type { GameList } from '../GameDefinition';
import { galaga } from './galaga';

/** The only place that names every game, in the order of the Main Menu. */
export const GAMES: GameList = [galaga];
