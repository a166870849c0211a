export const CALL_CHANNEL = 'sideboard:call';
export const DROP_CHANNEL = 'sideboard:drop';
export const EVENT_CHANNEL = 'sideboard:event';

/**
 * All that a window can reach of the machine. Values cross as JSON text, which is quicker than having
 * the context bridge copy them field by field, and takes Svelte's proxies as they are.
 */
export interface Bridge<DroppedFile> {
  call(name: string, inputJson: string): Promise<string>;
  listen(listener: (eventJson: string) => void): void;
  pathOf(file: DroppedFile): string;
}
