import type { GameDefinition, GameList } from '../GameDefinition';
import { galaga } from './galaga';

const LATER = ['zombie', 'taxi', 'ninja', 'cyberion'];
const modules = import.meta.glob<Record<string, GameDefinition>>(['./*.ts', '!./index.ts', '!./*.test.ts'], {
  eager: true,
});

/** The only place that names every game, in the order of the Main Menu. */
export const GAMES: GameList = [galaga, ...LATER.flatMap((id) => modules[`./${id}.ts`]?.[id] ?? [])];
