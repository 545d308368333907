import { messageOf } from '../src/model/core/messageOf';
import { ALL_RULES } from '../src/model/games';
import { obeySignals } from './obeySignals';
import { runCommand } from './runCommand';
import { Mismatch } from './verifyCommand';

obeySignals();

try {
  const report = await runCommand(process.argv.slice(2), ALL_RULES);
  console.log(typeof report === 'string' ? report : JSON.stringify(report));
} catch (error) {
  if (error instanceof Mismatch) console.log(JSON.stringify(error.report));
  console.error(messageOf(error));
  process.exitCode = 1;
}
