<!-- One thing in a list of things that open: a deck, a game, a score sheet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon.ts';

  interface Props {
    icon: Icon;
    title: string;
    detail: string;
    tone?: string;
    onopen: () => void;
    /** Actions, at the far end. */
    children?: Snippet;
  }

  const { icon: Glyph, title, detail, tone, onopen, children }: Props = $props();
</script>

<div class="row" data-row>
  <button type="button" onclick={onopen}>
    <span class="glyph" data-tone={tone ?? ''}><Glyph size={20} strokeWidth={1.75} /></span>
    <span class="words">
      <span class="title one-line">{title}</span>
      <span class="soft one-line">{detail}</span>
    </span>
  </button>
  {@render children?.()}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-half);
    margin-bottom: var(--space-1);
    padding-right: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    transition: border-color var(--quick);
  }
  .row:hover {
    border-color: var(--line-strong);
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    padding: var(--space-1);
    border-radius: var(--radius-l);
    outline-offset: -2px;
  }
  .glyph {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: var(--radius);
    background: var(--tone-wash);
    color: var(--tone-ink);
  }
  .words {
    display: grid;
    min-width: 0;
  }
  .title {
    font: 600 1rem / 1.35 var(--serif);
  }
</style>
