import { app } from 'electron';
import { messageOf } from '../src/model/core/messageOf';
import { chooseDataFolder, claimDataFolder } from './launch/dataFolder';
import { helpText } from './launch/helpText';
import { parseCommandLine } from './launch/parseCommandLine';
import { runApp } from './runApp';

async function main(): Promise<void> {
  const command = parseCommandLine(
    { args: process.argv.slice(1), namesApp: process.defaultApp === true, workingFolder: process.cwd() },
    GAME_CATALOGUE,
  );
  if (command.kind === 'help') return finish(helpText(GAME_CATALOGUE));
  if (command.kind === 'version') return finish(APP_VERSION);

  const dataFolder = chooseDataFolder(command.dataDir);
  if (!claimDataFolder(dataFolder, command.file)) {
    return finish('Pentacade is already running with this data folder, so its window was brought forward.');
  }
  return runApp(command, dataFolder);
}

function finish(text: string): void {
  console.log(text);
  app.exit(0);
}

// Not awaited: Electron does not become ready until this module has run to its end.
main().catch((error: unknown) => {
  console.error(messageOf(error));
  app.exit(1);
});
