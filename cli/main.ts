import { loadGames } from '../src/controller/games';
import { messageOf } from '../src/model/core/messageOf';
import { runCommand } from './runCommand';
import { Mismatch } from './verifyCommand';

try {
  const games = await loadGames();
  const report = await runCommand(
    process.argv.slice(2),
    games.map(({ rules }) => rules),
  );
  console.log(typeof report === 'string' ? report : JSON.stringify(report));
} catch (error) {
  if (error instanceof Mismatch) console.log(JSON.stringify(error.report));
  console.error(messageOf(error));
  process.exitCode = 1;
}
