import type { GameRules } from '../src/model/core/GameRules';
import { checkCommand } from './levelFiles';
import { chooseFrom } from './options';
import { packCommand } from './packCommand';
import { pentathlonCommand } from './pentathlonCommand';
import { simulateCommand } from './simulateCommand';
import { verifyCommand } from './verifyCommand';

const USAGE = `Usage: npm run -s cli -- COMMAND, or once installed pentacade-cli COMMAND

  games         List the games and their modes
  simulate ID   Play a game with no window, and print how it ended
      --mode M           One of the game's modes (default: its first)
      --file F           A map, route or adventure to play
      --seed N           0 to 4294967295 (default 1)
      --ticks T          Stop after T ticks of 1/60 s (default 216000)
      --player P         auto, skilled, novice, lazy, idle or random (default auto)
      --difficulty D     easy, normal or hard, in a mode that has them
      --character ID     A ship or a survivor, in a mode that has them. For two: ID,ID
      --two-players      One such player in each of two seats
      --reload-every K   Save and restore every K ticks, which must change nothing
      --record OUT       Write the run as a replay
  pentathlon    Play a day's events with no window, and print the points
      --date YYYY-MM-DD  Default: today
      --player P, --record OUT   As for simulate
  verify FILE   Play a replay's inputs from the start, and fail unless they lead to what it claims
  check PATH    Read a map, route, adventure or pack, and print what is in it
  pack PATH OUT Write a level, or a folder of maps as a campaign, as one file
      --name N, --author A   What the Workshop shows (default: what the level says)
      --proof REPLAY         A run that wins it, to show that it can be won`;

type Command = (args: string[], games: readonly GameRules[]) => object | Promise<object>;

const COMMANDS: Readonly<Record<string, Command>> = {
  games: (_args, games) => ({
    games: games.map(({ id, title, modes }) => ({
      id,
      title,
      modes: modes.map((mode) => mode.id),
      twoPlayerModes: modes.filter((mode) => mode.hasTwoSeats).map((mode) => mode.id),
      difficultyModes: modes.filter((mode) => mode.hasDifficulties).map((mode) => mode.id),
      characters: Object.fromEntries(
        modes.flatMap((mode) => (mode.cast ? [[mode.id, mode.cast.characters.map((each) => each.id)]] : [])),
      ),
    })),
  }),
  simulate: simulateCommand,
  pentathlon: pentathlonCommand,
  verify: verifyCommand,
  check: checkCommand,
  pack: packCommand,
};

/** Gives the report to print as JSON, or the usage text. Throws, with the cause, on bad input. */
export async function runCommand(argv: string[], games: readonly GameRules[]): Promise<object | string> {
  if (argv.includes('--help') || argv.includes('-h')) return USAGE;

  const [name, ...args] = argv;
  if (name === undefined) throw new Error(`A command is needed.\n\n${USAGE}`);
  return chooseFrom('command', name, COMMANDS)(args, games);
}
