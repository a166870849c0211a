<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    /** Leaves the label to screen readers, where a column's heading says it already. */
    hideLabel?: boolean;
    value: string;
  }

  let { label, hideLabel = false, value = $bindable(), ...rest }: Props = $props();
</script>

<label>
  <span class={hideLabel ? 'for-screen-readers' : 'eyebrow'}>{label}</span>
  <input class="field" bind:value {...rest} />
</label>

<style>
  label {
    position: relative;
    display: grid;
    gap: var(--space-half);
    min-width: 0;
  }
  input {
    width: 100%;
  }
</style>
