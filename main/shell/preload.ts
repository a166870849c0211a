import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, CALL_CHANNEL, EVENT_CHANNEL } from '#shared/calls/bridge.ts';

const bridge: Bridge<File> = {
  call: (name, inputJson) => ipcRenderer.invoke(CALL_CHANNEL, name, inputJson) as Promise<string>,
  listen: (listener) => {
    ipcRenderer.on(EVENT_CHANNEL, (_event, eventJson: string) => listener(eventJson));
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('sideboard', bridge);
