import type { GameList } from '../GameDefinition';
import { cyberion } from './cyberion';
import { galaga } from './galaga';
import { ninja } from './ninja';
import { taxi } from './taxi';
import { zombie } from './zombie';

/** The only place that names every game, in the order of the Main Menu. */
export const GAMES: GameList = [galaga, zombie, taxi, ninja, cyberion];
