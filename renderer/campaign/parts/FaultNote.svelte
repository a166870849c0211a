<!-- What is wrong with a notation, with the place marked in the text. -->
<script lang="ts">
  import type { Fault } from '#shared/campaign/notation/notation.ts';

  interface Props {
    id: string;
    text: string;
    fault: Fault;
  }

  const AROUND = 20;

  const { id, text, fault }: Props = $props();
  const { at } = $derived(fault);
</script>

<p {id} role="status">
  <code aria-hidden="true">
    {at > AROUND ? '…' : ''}{text.slice(Math.max(0, at - AROUND), at)}<mark>
      {text.charAt(at).trim() || '\u00a0'}
    </mark>{text.slice(at + 1, at + AROUND)}
  </code>
  {fault.message}
</p>

<style>
  p {
    color: var(--danger);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  code {
    display: block;
    color: var(--ink);
  }
  mark {
    border-radius: 2px;
    background: var(--danger);
    color: var(--surface);
  }
</style>
