import type { App } from './App';

/** Stands in for the player's answer to the system's Open and Save dialogs. */
export async function answerDialogsWith(app: App, file: string) {
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
}
