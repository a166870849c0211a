<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { offerCommand } from '../core/commands.svelte.ts';

  interface Props extends HTMLInputAttributes {
    value: string;
    label: string;
  }

  let { value = $bindable(), label, ...rest }: Props = $props();
  let input: HTMLInputElement;

  offerCommand('find', () => {
    input.focus();
    input.select();
  });
</script>

<div>
  <input
    bind:this={input}
    bind:value
    class="field"
    type="search"
    aria-label={label}
    placeholder={label}
    {...rest}
  />
  <Search size={16} />
</div>

<style>
  div {
    position: relative;
    min-width: 0;
  }
  div > :global(svg) {
    position: absolute;
    inset: 0 auto 0 var(--space-1);
    margin: auto;
    color: var(--ink-soft);
    pointer-events: none;
  }
  /* Of a fixed size and no flex item, so that a key lays out this box and not the page. */
  input {
    display: block;
    contain: size layout;
    contain-intrinsic-width: 12em;
    width: 100%;
    padding-left: var(--space-4);
  }
  input::-webkit-search-cancel-button {
    filter: grayscale(1);
  }
</style>
