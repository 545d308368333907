import { GAMES } from '../src/controller/games';
import { runCommand } from './runCommand';

try {
  const report = await runCommand(
    process.argv.slice(2),
    GAMES.map(({ rules }) => rules),
  );
  console.log(typeof report === 'string' ? report : JSON.stringify(report));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
