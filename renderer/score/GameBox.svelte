<script lang="ts">
  import { matcher } from '#shared/core/fold.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Combobox from '../ui/Combobox.svelte';

  interface Props {
    label: string;
    title: string;
    /** The id is there if a game was picked, and absent for a typed name. */
    onchange: (title: string, gameId?: string) => void;
  }

  const { label, title, onchange }: Props = $props();
  const id = $props.id();
  const games = new Live(['games'], () => call('history:games', {}));
  const choices = $derived(
    (games.value ?? [])
      .filter((game) => matcher(title)(game.title))
      .slice(0, 30)
      .map((game) => ({ label: game.title, pick: () => onchange(game.title, game.id) })),
  );
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  <Combobox {id} {label} {choices} bind:value={() => title, (typed) => onchange(typed)} />
</div>

<style>
  div {
    display: grid;
    gap: var(--space-half);
  }
</style>
