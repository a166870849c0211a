<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    /** Undefined until the user has answered. */
    value: Value | undefined;
    /** What counts while there is no answer. It is outlined rather than filled. */
    assumed?: Value;
    options: readonly { value: Value; label: string }[];
    onchange: (value: Value) => void;
  }

  const { label, value, assumed, options, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class={{ assumed: value === undefined && option.value === assumed }}>
      <input type="radio" {name} checked={option.value === value} onchange={() => onchange(option.value)} />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: var(--wrap, nowrap);
    min-height: var(--control);
    padding: 2px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: 24px;
    min-height: 24px;
    padding: 0 var(--segment-padding, 10px);
    border: 1px dashed transparent;
    border-radius: 4px;
    font-size: var(--text-s);
    white-space: nowrap;
  }
  input {
    position: absolute;
    inset: -1px;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  label:hover {
    background: var(--hover);
  }
  .assumed {
    border-color: var(--line-strong);
  }
  label:has(:checked) {
    background: var(--fill, var(--accent));
    color: var(--on-fill, var(--on-accent));
    font-weight: 600;
  }
</style>
