<script lang="ts">
  import { grouped } from '#shared/core/words.ts';
  import Cover from '../../library/games/Cover.svelte';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { Figure } from './figure.ts';

  interface Props {
    title: string;
    games: readonly Figure[];
  }

  const [AT_FIRST, AT_A_TIME] = [8, 50];

  const { title, games }: Props = $props();
  let shown = $state(AT_FIRST);
</script>

{#if games.length > 0}
  <Panel title="{title}: {grouped(games.length)}">
    <ul aria-label={title}>
      {#each games.slice(0, shown) as { label, text, box, open }, index (index)}
        <li>
          <button type="button" onclick={open}>
            {#if box}<Cover small game={box} />{/if}
            <span class="one-line">{label}</span><span class="soft">{text}</span>
          </button>
        </li>
      {/each}
    </ul>
    {#if games.length > shown}
      <Button kind="quiet" onclick={() => (shown += AT_A_TIME)}>
        Show more ({games.length - shown} left)
      </Button>
    {/if}
  </Panel>
{/if}

<style>
  ul {
    margin: 0 -6px;
    font-size: var(--text-s);
  }
  button {
    --cover: 20px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    width: 100%;
    min-height: 26px;
    padding: 0 6px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
  }
</style>
