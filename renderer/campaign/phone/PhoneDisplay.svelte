<!-- The players' display, laid out from top to bottom. -->
<script lang="ts">
  import Castle from '@lucide/svelte/icons/castle';
  import type { PhoneViewProps } from '#shared/calls/phone-page.ts';
  import { PAGE_STYLE } from '#shared/campaign/handout/style.ts';
  import { withPictures } from '#shared/campaign/pictures.ts';
  import TurnList from '../display/TurnList.svelte';
  import Elements from '../parts/Elements.svelte';

  const { content, pictureAddress }: PhoneViewProps<'display'> = $props();
  const { title, stage, order, attention, chat } = $derived(content.display);
  const tree = $derived(stage && withPictures(stage.tree, pictureAddress));
  let isLarge = $state(false);

  $effect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.handout-paper { ${PAGE_STYLE} }`);
    document.adoptedStyleSheets = [sheet];
  });

  /** The page stays at the table, so only a link within the handout leads anywhere. */
  function follow(address: string): void {
    if (address.startsWith('#')) document.getElementById(address.slice(1))?.scrollIntoView();
  }
</script>

<div class="flow">
  {#if attention}<p class="attention" role="alert">{attention}</p>{/if}
  {#if stage && tree}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <section
      class={[stage.kind === 'map' ? 'map' : 'handout-paper', { isLarge }]}
      aria-label={stage.name}
      tabindex="0"
    >
      <Elements {tree} onlink={follow} />
    </section>
    {#if stage.kind === 'map'}
      <button class="key" onclick={() => (isLarge = !isLarge)}>
        {isLarge ? 'Whole map' : 'Look closer'}
      </button>
    {/if}
  {:else if !order && chat.length === 0}
    <div class="message">
      <Castle size={48} strokeWidth={1.2} />
      <h2>{title}</h2>
      <p>What the game master shows will appear here.</p>
    </div>
  {/if}
  {#if order}<div class="felt order"><TurnList {order} /></div>{/if}
  {#if chat.length > 0}
    <div class="felt" role="log" aria-label="Chat">
      {#each chat as { id, name, text } (id)}<p><b>{name}</b> {text}</p>{/each}
    </div>
  {/if}
</div>

<style>
  .attention {
    padding: 12px var(--space-2);
    border-radius: var(--radius);
    background: var(--brass);
    color: var(--on-brass);
    font: 650 1.5rem / 1.2 var(--serif);
    text-align: center;
  }
  section {
    overflow: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  .handout-paper {
    padding: var(--space-2);
    background: light-dark(#fffdf7, #efe6d2);
    font-size: 0.9375rem;
    user-select: text;
  }
  .map {
    max-height: 70dvh;
  }
  .map :global(svg) {
    display: block;
  }
  .map:not(.isLarge) :global(svg) {
    width: 100%;
    height: auto;
  }
  .felt {
    display: grid;
    gap: var(--space-1);
    padding: 12px var(--space-2);
    border: 1px solid #2b4238;
    border-radius: var(--radius);
    background: #10211b;
    color: #f1eadb;
  }
  /* A phone scrolls, so a long order need not be set smaller. */
  .order > :global(div) {
    font-size: 1em !important;
  }
  b {
    color: var(--brass);
  }
</style>
