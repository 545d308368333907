import { GAMES } from '../src/controller/games';
import { messageOf } from '../src/model/core/messageOf';
import { runCommand } from './runCommand';

try {
  const report = await runCommand(
    process.argv.slice(2),
    GAMES.map(({ rules }) => rules),
  );
  console.log(typeof report === 'string' ? report : JSON.stringify(report));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
