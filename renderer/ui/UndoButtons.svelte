<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { UndoStack } from '../core/undo.svelte.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    undo: UndoStack;
  }

  const { undo }: Props = $props();
  const BUTTONS = [
    { stack: 'undo', verb: 'Undo', icon: Undo },
    { stack: 'redo', verb: 'Redo', icon: Redo },
  ] as const;
</script>

{#each BUTTONS as { stack, verb, icon } (stack)}
  {const label = $derived(undo.label(stack))}
  <IconButton
    {icon}
    label={label ? `${verb} ${label}` : verb}
    disabled={label === undefined}
    data-repeats
    onclick={() => undo.take(stack)}
  />
{/each}
