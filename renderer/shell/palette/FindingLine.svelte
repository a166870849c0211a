<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Finding } from '#shared/calls/library.ts';
  import { SCREENS } from '../../features.ts';

  interface Props {
    id: string;
    finding: Finding;
    isChosen: boolean;
    onchoose: () => void;
  }

  const { id, finding, isChosen, onchoose }: Props = $props();
  const Glyph = $derived(finding.tool ? SCREENS[finding.tool].icon : ChevronRight);
  let line: HTMLElement;

  $effect(() => {
    if (isChosen) line.scrollIntoView({ block: 'nearest' });
  });
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the search box takes the keys) -->
<div bind:this={line} {id} role="option" aria-selected={isChosen} onclick={onchoose}>
  <Glyph size={18} strokeWidth={1.75} />
  <span class="title one-line">{finding.title}</span>
  <span class="detail soft one-line">{finding.detail}</span>
  <span class="label soft">{finding.label}</span>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 12px;
    height: 40px;
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    color: var(--ink-soft);
    cursor: pointer;
  }
  div:hover {
    background: var(--hover);
  }
  div[aria-selected='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .title {
    color: var(--ink);
    font-weight: 550;
  }
  .detail {
    flex: 1;
  }
  .label {
    flex: none;
  }
</style>
