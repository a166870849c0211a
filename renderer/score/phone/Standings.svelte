<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { PhoneStanding } from '#shared/calls/phone-page.ts';
  import { formatPlace } from '#shared/score/places.ts';
  import { toneOf } from '../../library/players/colours.ts';
  import { formatPoints } from '../../library/players/points.ts';

  interface Props {
    title: string;
    standings: PhoneStanding[];
    /** The index of this phone's guest. */
    own?: number;
  }

  const { title, standings, own }: Props = $props();
  const ranked = $derived(
    standings
      .map((standing, index) => ({ ...standing, index }))
      .sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
  );
  const hasWinner = $derived(standings.some(({ place }) => place !== null && place > 1));
</script>

<h2>{title}</h2>
<ol aria-label={title}>
  {#each ranked as { name, colour, total, place, index } (index)}
    {const isFirst = $derived(hasWinner && place === 1)}
    <li data-tone={toneOf({ colour })} class={{ isFirst }}>
      <span class="place">
        {#if isFirst}<Crown size={22} />{/if}{place === null ? '' : formatPlace(place)}
      </span>
      <b>
        {name}
        {#if index === own}<small>you</small>{/if}
      </b>
      <strong>{total === null ? '' : formatPoints(total)}</strong>
    </li>
  {/each}
</ol>

<style>
  h2 {
    margin: var(--space-1) 0 var(--space-half);
    font-size: 1.625rem;
    text-align: center;
  }
  ol {
    display: grid;
    gap: var(--space-1);
  }
  li {
    display: grid;
    grid-template-columns: 36px minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    min-height: 64px;
    padding: var(--space-1) 20px var(--space-1) var(--space-2);
    border-radius: var(--radius-l);
    background: var(--tone-wash);
    color: var(--tone-ink);
  }
  .isFirst {
    min-height: 96px;
    background: var(--tone);
    box-shadow: var(--shadow);
    color: #fff;
    font-size: 1.25rem;
  }
  .place {
    display: grid;
    justify-items: center;
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }
  b {
    font: 600 1.25em / 1.15 var(--serif);
  }
  small {
    font: var(--text-s) var(--sans);
  }
  strong {
    max-width: 40vw;
    font: 650 2em / 1 var(--serif);
  }
</style>
