<!-- What is wrong with a notation, with the place marked in the text. -->
<script lang="ts">
  interface Props {
    id?: string;
    text: string;
    message: string;
    /** Counted from 0. Left out if the fault has no place. */
    at?: number;
  }

  const AROUND = 20;

  const { id, text, message, at }: Props = $props();
</script>

<p {id} role="status">
  {#if at !== undefined}<code aria-hidden="true">
      {at > AROUND ? '…' : ''}{text.slice(Math.max(0, at - AROUND), at)}<mark>
        {text.charAt(at).trim() || '\u00a0'}
      </mark>{text.slice(at + 1, at + AROUND)}
    </code>{/if}
  {message}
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
