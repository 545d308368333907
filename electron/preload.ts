import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopBridge, DesktopMessage } from '../src/model/records/bridge';
import { MESSAGE_CHANNEL, type FileContent, type RequestChannel } from './bridge/channels';

function request<Answer>(channel: RequestChannel, ...values: unknown[]): Promise<Answer> {
  return ipcRenderer.invoke(channel, ...values);
}

async function requestBytes(channel: RequestChannel, id: number | string): Promise<Uint8Array> {
  const content = await request<FileContent>(channel, id);
  if ('problem' in content) throw new Error(content.problem);
  return content.bytes;
}

const bridge: DesktopBridge = {
  start: () => request('start'),
  subscribe(listener) {
    ipcRenderer.on(MESSAGE_CHANNEL, (_event, message: DesktopMessage) => listener(message));
  },

  readRecords: () => request('readRecords'),
  storeScores: (change) => request('storeScores', change),
  storeSettings: (change) => request('storeSettings', change),
  storeReplay: (replay) => request('storeReplay', replay),
  readReplay: (id) => requestBytes('readReplay', id),

  storeProfile: (profile, change) => request('storeProfile', profile, change),
  storeProgress: (profile, game, change) => request('storeProgress', profile, game, change),
  storeSave: (profile, save) => request('storeSave', profile, save),
  clearSave: (profile, slot) => request('clearSave', profile, slot),
  rejectSave: (profile, slot, cause) => request('rejectSave', profile, slot, cause),
  reportCrash: (profile, slot) => request('reportCrash', profile, slot),

  addProfile: (name) => request('addProfile', name),
  renameProfile: (profile, name) => request('renameProfile', profile, name),
  deleteProfile: (profile) => request('deleteProfile', profile),
  switchProfile: (profile) => request('switchProfile', profile),
  backUp: () => request('backUp'),
  restore: () => request('restore'),

  chooseFile: () => void request('chooseFile'),
  readFile: (id) => requestBytes('readFile', id),
  exportText: (file) => request('exportText', file),
  exportReplay: (suggestedName, replay) => request('exportReplay', suggestedName, replay),

  readShelf: () => request('readShelf'),
  readLevel: (id) => requestBytes('readLevel', id),
  storeLevel: (listing, pack) => request('storeLevel', listing, pack),
  removeLevel: (id) => request('removeLevel', id),
  restoreLevel: (id) => request('restoreLevel', id),
  exportLevel: (name, pack) => request('exportLevel', name, pack),
  reopen: (handle) => request('reopen', handle),
  saveFiles: (files, handle) => request('saveFiles', files, handle),
  showFiles: (handle) => void request('showFiles', handle),

  readLogbooks: () => request('readLogbooks'),
  storeScorecard: (profile, id, card, entries) => request('storeScorecard', profile, id, card, entries),
  exportScorecard: (suggestedName, card) => request('exportScorecard', suggestedName, card),
  copyText: (text) => void request('copyText', text),

  holdSave: (profile, save) => void request('holdSave', profile, save),

  setFullScreen: (on) => void request('setFullScreen', on),
  keepAwake: (on) => void request('keepAwake', on),
  quit: () => void request('quit'),
  stayOpen: () => void request('stayOpen'),
  readyToClose: () => void request('readyToClose'),
};

contextBridge.exposeInMainWorld('desktop', bridge);

// Drops are handled here so that the page never supplies a path. A File that a script made has none.
window.addEventListener('dragover', (event) => event.preventDefault());
window.addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (file === undefined) return;
  event.preventDefault();
  const path = webUtils.getPathForFile(file);
  if (path !== '') void request('fileDropped', path);
});
