<!-- The facts of a position that lie on no square. -->
<script lang="ts">
  interface Props {
    facts: readonly { name: string; values: string[] }[];
    /** With no grid above it, this is the board. */
    isAlone: boolean;
  }

  const MOST_SHOWN = 400;

  const { facts, isAlone }: Props = $props();
</script>

{#if facts.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class={['facts', { isAlone }]} role="group" aria-label="The position" tabindex="0">
    <dl>
      {#each facts.slice(0, MOST_SHOWN) as { name, values } (name)}
        <div>
          <dt>{name}</dt>
          <dd>
            {#each values.slice(0, MOST_SHOWN) as value, index (index)}<span class="figures">
                {value}
              </span>{:else}<span>yes</span>{/each}
            {#if values.length > MOST_SHOWN}and {values.length - MOST_SHOWN} more{/if}
          </dd>
        </div>
      {/each}
    </dl>
  </div>
{:else if isAlone}
  <p class="soft">Nothing is true in this position yet.</p>
{/if}

<style>
  .facts {
    flex: none;
    max-height: 25%;
    overflow-y: auto;
  }
  dl,
  dl > div,
  dd {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: var(--space-half);
    overflow-wrap: anywhere;
  }
  dl {
    justify-content: center;
    column-gap: var(--space-2);
  }
  dt {
    color: var(--ink-soft);
    font-weight: 600;
  }
  span {
    padding: 1px var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .isAlone {
    flex: 0 1 auto;
    align-self: center;
    width: min(100%, 680px);
    max-height: none;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 1rem;
  }
  .isAlone dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 0;
  }
  .isAlone dl > div {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    gap: var(--space-3);
    padding: 12px 0;
  }
  .isAlone div + div {
    border-top: 1px solid var(--line);
  }
  .isAlone span {
    background: var(--ground);
  }
  p {
    text-align: center;
  }
</style>
