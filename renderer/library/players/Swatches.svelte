<script lang="ts">
  import { COLOUR_NAMES, toneOf } from './colours.ts';

  interface Props {
    label: string;
    colour: number;
    onchange: (colour: number) => void;
  }

  const { label, colour, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each COLOUR_NAMES as title, index (title)}
    <input
      type="radio"
      {name}
      {title}
      aria-label={title}
      data-tone={toneOf({ colour: index + 1 })}
      checked={colour === index + 1}
      onchange={() => onchange(index + 1)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, 26px);
    gap: 6px;
  }
  input {
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: oklch(0.62 0.15 var(--hue));
    appearance: none;
    cursor: pointer;
  }
  input:checked {
    border: 2px solid var(--ink);
    box-shadow: inset 0 0 0 2px var(--surface);
  }
</style>
