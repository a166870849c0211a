import { SCRIPT_PATH } from '#shared/play/board/messages.ts';
import { SCRIPT_VALUE, SHARED_PART } from '#shared/play/board/programs.ts';
import { type BoardScript, sharedPart } from './shared-part.ts';

/** Runs the package's `user_interface` script, and returns the object that it consists of. */
export function loadScript(): Promise<BoardScript> {
  Reflect.set(globalThis, SHARED_PART, sharedPart);
  return new Promise((resolve, reject) => {
    addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error(`${event.message} (line ${event.lineno})`));
    });
    const element = document.createElement('script');
    // Without it, the page's origin counts as foreign to the script, and errors lose their message.
    element.crossOrigin = 'anonymous';
    element.src = SCRIPT_PATH;
    element.onload = () => resolve(Reflect.get(globalThis, SCRIPT_VALUE) as BoardScript);
    element.onerror = () => reject(new Error('it could not be loaded'));
    document.head.append(element);
  });
}
