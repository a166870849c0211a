import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, CALL_CHANNEL, DROP_CHANNEL, EVENT_CHANNEL } from '#shared/calls/bridge.ts';

const bridge: Bridge<File> = {
  call: (name, inputJson) => ipcRenderer.invoke(CALL_CHANNEL, name, inputJson) as Promise<string>,
  listen: (listener) => {
    ipcRenderer.on(EVENT_CHANNEL, (_event, eventJson: string) => listener(eventJson));
  },
  pathOf: (file) => {
    // A page cannot make a File that has a path, so main can take this one for the user's choice.
    const path = webUtils.getPathForFile(file);
    if (path) ipcRenderer.send(DROP_CHANNEL, path);
    return path;
  },
};

contextBridge.exposeInMainWorld('sideboard', bridge);
