<!-- Carries out commands from the menus and their keys, and tells the menus which ones are on offer. -->
<script lang="ts">
  import { type CommandId, COMMANDS } from '#shared/calls/commands.ts';
  import { call, onEvent } from '../core/bridge.ts';
  import { offeredCommands, runCommand } from '../core/commands.svelte.ts';
  import { commandKeys, IS_MAC } from './keys.ts';

  /** Always on offer, since a text box can do them too. */
  const TEXT_COMMANDS: CommandId[] = ['undo', 'redo'];

  $effect(() => void call('shell:commands', { ids: [...offeredCommands(), ...TEXT_COMMANDS] }));
  $effect(() =>
    onEvent('command', ({ id }) => {
      // On macOS the menu gets the keys first, and must not act behind a dialog either.
      const isDone = !isForTextBox(id) && !isBehindDialog(id) && runCommand(id);
      // `execCommand` is deprecated, but nothing else reaches a text box's own undo.
      if (!isDone && TEXT_COMMANDS.includes(id)) document.execCommand(id);
    }),
  );

  /** A search box does not count, nor one with `data-acts`: there, Undo takes back the document's last change. */
  function isForTextBox(id: CommandId): boolean {
    const typing = ':is(textarea, input:not([type], [role]), input[type="text"]):not([data-acts])';
    return TEXT_COMMANDS.includes(id) && document.activeElement?.matches(typing) === true;
  }

  /** Help opens in another window, and a dialog is where it may be needed. */
  function isBehindDialog(id: CommandId): boolean {
    return id !== 'help' && document.querySelector('dialog[open]') !== null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const pressed = commandKeys(event);
    const keys = pressed === 'Y' && !IS_MAC ? COMMANDS.redo.keys : pressed;
    const id = (Object.keys(COMMANDS) as CommandId[]).find((candidate) =>
      keys === null ? COMMANDS[candidate].functionKey === event.key : COMMANDS[candidate].keys === keys,
    );
    if (id && !isForTextBox(id) && !isBehindDialog(id) && runCommand(id)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />
