<script lang="ts">
  import type { Display } from '#shared/campaign/players/display.ts';

  interface Props {
    order: NonNullable<Display['order']>;
  }

  const { order }: Props = $props();
</script>

<!-- A long order is set smaller, so that all of it shows. -->
<div style:font-size="{Math.min(1, 9 / order.turns.length)}em">
  <h2>Round {order.round}</h2>
  <ol aria-label="Turn order">
    {#each order.turns as { name, isCurrent, isDown, hp, effects }, index (index)}
      <li aria-current={isCurrent}>
        <span class={['name', { isDown }]}>{name}</span>
        {#if hp}<span class="figures">{hp}</span>{/if}
        {#if effects.length > 0}<small class="one-line">{effects.join(', ')}</small>{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  h2 {
    margin-bottom: 0.4em;
    color: var(--brass);
    font-size: 1.6em;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    margin-bottom: 0.25em;
    padding: 0.3em 0.7em;
    border-radius: 0.4em;
    background: #1d3a2f;
  }
  li[aria-current='true'] {
    background: var(--brass);
    color: var(--on-brass);
  }
  .name {
    font: 600 1.15em var(--serif);
  }
  .isDown {
    text-decoration: line-through;
  }
  small {
    grid-column: 1 / -1;
  }
</style>
