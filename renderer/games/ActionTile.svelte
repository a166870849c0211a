<!-- One thing to do, with a line that says what it is. -->
<script lang="ts">
  import type { Icon } from '../ui/icon.ts';

  interface Props {
    icon: Icon;
    title: string;
    detail: string;
    onclick: () => unknown;
  }

  const { icon: Glyph, title, detail, onclick }: Props = $props();
</script>

<button type="button" {onclick}>
  <span class="glyph"><Glyph size={22} strokeWidth={1.6} /></span>
  <span class="words">
    <b>{title}</b>
    {#if detail}<span class="soft">{detail}</span>{/if}
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    color: var(--ink);
    transition: border-color var(--quick);
  }
  button:hover {
    border-color: var(--accent);
  }
  .glyph {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .words {
    display: grid;
    min-width: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  b {
    font: 600 1rem / 1.35 var(--serif);
  }
</style>
