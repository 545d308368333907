// The headless tool's commands, many to a process: starting one takes longer than most commands do.
import { runCommand } from '../../cli/runCommand';
import { ALL_RULES } from '../../src/model/games';

const reports = [];
for (const args of JSON.parse(process.argv[2]!)) reports.push(await runCommand(args, ALL_RULES));
console.log(JSON.stringify(reports));
