<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    /** Leaves the label to screen readers, where the options speak for themselves. */
    hideLabel?: boolean;
    value: Value;
    options: readonly { value: Value; label: string }[];
    onchange: (value: Value) => void;
  }

  const { label, hideLabel = false, value, options, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id} class={hideLabel ? 'for-screen-readers' : 'eyebrow'}>{label}</label>
  <select {id} class="field" bind:value={() => value, onchange}>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</div>

<style>
  div {
    position: relative;
    display: grid;
    gap: var(--space-half);
    min-width: 0;
  }
  select {
    width: 100%;
    padding-left: var(--space-half);
    text-overflow: ellipsis;
  }
</style>
