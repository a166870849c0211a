<script lang="ts">
  import type { Answer } from '#shared/score/answers.ts';

  interface Props {
    title: string;
    values: string[];
    chosen: Answer | undefined;
    onanswer: (segment: number) => void;
  }

  const { title, values, chosen, onanswer }: Props = $props();
  const name = $props.id();
  const longest = $derived(Math.max(0, ...values.map(({ length }) => length)));
</script>

<div role="radiogroup" aria-label={title} style:--letters={longest}>
  {#each values as value, index (index)}
    <label class="key figures">
      <input type="radio" {name} checked={chosen === index} onchange={() => onanswer(index)} />{value}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(44px, var(--letters) * 1ch + 12px, 100%), 1fr));
    gap: 6px;
  }
  label {
    position: relative;
    min-width: 0;
    padding: var(--space-half);
    background: var(--ground);
    line-height: 1.15;
  }
  label:has(:checked) {
    border-color: var(--tone-ink);
    background: var(--tone);
    color: #fff;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
  }
</style>
