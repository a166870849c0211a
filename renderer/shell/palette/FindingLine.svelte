<script lang="ts">
  import BookOpenText from '@lucide/svelte/icons/book-open-text';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Finding } from '#shared/calls/library.ts';
  import { TOOL_ICONS } from '../../ui/tool-icons.ts';

  interface Props {
    finding: Finding;
  }

  const { finding }: Props = $props();
  const isHelp = $derived('call' in finding.action && finding.action.call === 'shell:show-help');
  const Glyph = $derived(finding.tool ? TOOL_ICONS[finding.tool] : isHelp ? BookOpenText : ChevronRight);
</script>

<span class="line">
  <Glyph size={18} strokeWidth={1.75} />
  <span class="title one-line">{finding.title}</span>
  <span class="detail soft one-line">{finding.detail}</span>
  <span class="label soft">{finding.label}</span>
</span>

<style>
  .line {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    height: 32px;
    color: var(--ink-soft);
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
