<!-- The players' display itself. All sizes follow its width, so it looks the same on a TV and in the preview. -->
<script lang="ts">
  import Castle from '@lucide/svelte/icons/castle';
  import { CHAT_LINES, type Display } from '#shared/campaign/players/display.ts';
  import Paper from '../parts/Paper.svelte';
  import Tree from '../parts/Tree.svelte';
  import TurnList from './TurnList.svelte';

  interface Props {
    display: Display;
  }

  const { display }: Props = $props();
  const { title, stage, order, attention, chat } = $derived(display);
</script>

<div class="frame">
  <div class="screen">
    {#if attention}<p class="attention" role="alert">{attention}</p>{/if}
    <div class="middle">
      {#if stage?.kind === 'handout'}
        {#key stage.id}<Paper label={stage.name} article={stage.tree} />{/key}
      {:else if stage}
        <div class="map" style:--ratio="calc({stage.tree.attributes.width} / {stage.tree.attributes.height})">
          <Tree tree={stage.tree} />
        </div>
      {:else}
        <p class="title"><Castle size="1.6em" strokeWidth={1.2} />{title}</p>
      {/if}
      {#if order || chat.length > 0}
        <div class="side">
          {#if order}<TurnList {order} />{/if}
          <div class="chat" role="log" aria-label="Chat">
            {#each chat.slice(-CHAT_LINES) as { id, name, text } (id)}<p><b>{name}</b> {text}</p>{/each}
          </div>
        </div>
      {/if}
    </div>
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container-type: size;
  }
  .screen {
    display: flex;
    flex-direction: column;
    gap: 1em;
    height: 100%;
    padding: 1em;
    background: #10211b;
    color: #f1eadb;
    font-size: min(1.5cqw, 2.7cqh);
    overflow-wrap: anywhere;
  }
  .attention {
    padding: 0.4em 1em;
    border-radius: 0.25em;
    background: var(--brass);
    color: var(--on-brass);
    font: 650 2.2em / 1.2 var(--serif);
    text-align: center;
  }
  .middle {
    display: flex;
    flex: 1;
    gap: 1.2em;
    min-height: 0;
  }
  .map {
    display: grid;
    place-content: center;
    container-type: size;
    flex: 1;
    min-width: 0;
  }
  .map :global(svg) {
    width: min(100cqw, 100cqh * var(--ratio));
    height: auto;
    border-radius: 0.4em;
  }
  .title {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 0.4em;
    color: var(--brass);
    font: 600 3.2em / 1.15 var(--serif);
    text-align: center;
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 1em;
    width: 18em;
  }
  .chat {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
    gap: 0.5em;
    min-height: 0;
    overflow: hidden;
  }
  b {
    color: var(--brass);
  }
</style>
