<!-- A disc that stands for a role or a piece. Its letters say what its colour says. -->
<script lang="ts">
  import { lettersOf } from '#shared/play/notation.ts';
  import { lookOf } from './colour.ts';

  interface Props {
    name: string;
    index: number;
  }

  const { name, index }: Props = $props();
  const { tone, shade } = $derived(lookOf(name, index));
  const letters = $derived(lettersOf(name));
</script>

<span class={shade} data-tone={tone} style:--letters={letters.length} title={name} aria-hidden="true">
  {letters}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--piece, 28px);
    height: var(--piece, 28px);
    border-radius: 50%;
    background: var(--tone);
    box-shadow:
      inset 0 0 0 1px rgb(255 255 255 / 25%),
      0 1px 2px rgb(0 0 0 / 35%);
    color: #fff;
    font: 650 calc(var(--piece, 28px) * min(0.42, 1.2 / var(--letters))) / 1 var(--sans);
    text-transform: uppercase;
  }
  .white {
    background: #fbf6e9;
    box-shadow:
      inset 0 0 0 1px #a89a7c,
      0 1px 2px rgb(0 0 0 / 35%);
    color: #2a2319;
  }
  .yellow {
    background: #f3c53f;
    color: #2a2319;
  }
  .black {
    background: #26221e;
    box-shadow:
      inset 0 0 0 1px #7c7468,
      0 1px 2px rgb(0 0 0 / 35%);
  }
</style>
