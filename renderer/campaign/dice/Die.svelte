<script lang="ts">
  import type { ShownDie } from '#shared/campaign/dice/roll.ts';

  /** By their corners. Any other die is round. */
  const OUTLINES: Partial<Record<ShownDie['sides'], string>> = {
    4: '24,2 47,43 1,43',
    6: '6,6 42,6 42,42 6,42',
    F: '6,6 42,6 42,42 6,42',
    8: '24,1 46,24 24,47 2,24',
    10: '24,1 46,22 44,31 24,47 4,31 2,22',
    12: '24,2 46,18 38,44 10,44 2,18',
    20: '24,1 44,12.5 44,35.5 24,47 4,35.5 4,12.5',
  };

  const { sides, face, isKept }: ShownDie = $props();
  const points = $derived(OUTLINES[sides]);
  const shown = $derived(sides === 'F' ? (['−', '0', '+'][face + 1] ?? '') : String(face));
</script>

<svg
  viewBox="-1 -1 50 50"
  class={{ dropped: !isKept }}
  role="img"
  aria-label="{face} on a d{sides}{isKept ? '' : ', not kept'}"
>
  {#if points}<polygon {points} />{:else}<circle cx="24" cy="24" r="21" />{/if}
  <text x="24" y={sides === 4 ? 30 : 25} font-size={Math.min(19, 58 / shown.length)}>{shown}</text>
</svg>

<style>
  svg {
    width: 52px;
    height: 52px;
    fill: var(--accent);
  }
  polygon,
  circle {
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  text {
    dominant-baseline: middle;
    fill: var(--on-accent);
    font-weight: 650;
    text-anchor: middle;
  }
  .dropped :is(polygon, circle) {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 3 3;
  }
  .dropped text {
    fill: var(--ink-soft);
  }
</style>
