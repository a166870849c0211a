<!-- Card text with its emphasis and symbols. Whatever else it holds is shown as text. -->
<script lang="ts">
  import { parseMarkup } from '#shared/cards/markup.ts';
  import { toneFor } from '#shared/cards/tones.ts';

  interface Props {
    text: string;
  }

  const { text }: Props = $props();
  const spans = $derived(parseMarkup(text));
</script>

{#each spans as span, at (at)}{#if span.isSymbol}<span
      class="symbol"
      data-tone={toneFor([span.text], 'magic')}
    >
      {span.text}
    </span>{:else}<span class={{ bold: span.isBold, italic: span.isItalic }}>{span.text}</span>{/if}{/each}

<style>
  span {
    white-space: pre-line;
  }
  .bold {
    font-weight: 700;
  }
  .italic {
    font-style: italic;
  }
  .symbol {
    display: inline-block;
    min-width: 1.4em;
    margin: 0 0.06em;
    padding: 0 0.35em;
    border-radius: 0.7em;
    background: var(--tone);
    color: #fff;
    font: 650 0.85em / 1.4 var(--sans);
    text-align: center;
    white-space: nowrap;
  }
</style>
