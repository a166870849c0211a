<!-- All that a package says of itself. -->
<script lang="ts">
  import type { PackageView } from '#shared/calls/play.ts';
  import { listed } from '#shared/core/words.ts';
  import { roleName } from '#shared/play/notation.ts';
  import { type Edition, otherFields } from '#shared/play/package/package.ts';
  import Description from '../Description.svelte';
  import GameIcon from './GameIcon.svelte';

  interface Props {
    game: PackageView;
    edition: Edition;
  }

  const { game, edition }: Props = $props();
  const { stylesheet, user_interface } = $derived(edition.resources);
  const facts = $derived([
    ['Roles', listed(edition.roles.map(roleName), 20)],
    ['Version', String(edition.version)],
    [
      'Board',
      stylesheet
        ? `Its own, with moves picked ${user_interface ? 'by clicking' : 'from a list'}`
        : 'Automatic',
    ],
    ['Id', game.id],
    ...(game.repository === null ? [] : [['Repository', game.repository]]),
    ...otherFields(edition),
  ]);
</script>

<section>
  <GameIcon {game} size={144} />
  <div class="words">
    <Description text={edition.description} />
    <dl>
      {#each facts as [name, value], index (index)}
        <dt class="eyebrow">{name}</dt>
        <dd>{value}</dd>
      {/each}
    </dl>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .words {
    display: grid;
    flex: 1 1 280px;
    gap: var(--space-2);
    min-width: 0;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-half) var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
