<!-- A choice that has been made, with a way to take it back. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    label: string;
    tone?: string;
    onremove: () => void;
  }

  const { label, tone = '', onremove }: Props = $props();
</script>

<span class="chip" data-tone={tone}>
  <span class="one-line">{label}</span>
  <IconButton small icon={X} label="Remove “{label}”" onclick={onremove} />
</span>

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    padding: 1px 2px 1px 10px;
    border-radius: 14px;
    background: var(--tone-wash);
    color: var(--tone-ink);
    font-size: var(--text-s);
    font-weight: 550;
  }
</style>
