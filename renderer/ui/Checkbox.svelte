<script lang="ts">
  interface Props {
    label: string;
    /** Shown at the far end, such as a count. */
    aside?: string | number;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, aside, checked, onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" bind:checked={() => checked, onchange} />
  <span>{label}</span>
  {#if aside !== undefined}<span class="soft figures" aria-hidden="true">{aside}</span>{/if}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: var(--space-1);
    min-height: 26px;
    padding: 2px var(--space-1);
    border-radius: var(--radius);
    line-height: 1.25;
    cursor: pointer;
  }
  label:hover {
    background: var(--hover);
  }
  input {
    width: 16px;
    height: 16px;
    accent-color: var(--accent);
  }
</style>
