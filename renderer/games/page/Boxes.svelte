<!-- The boxes that a tool knows of, and the expansions that the user or an import has named. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Offer } from '#shared/calls/offers.ts';
  import { fold } from '#shared/core/fold.ts';
  import { shortTitle } from '#shared/games/expansions.ts';
  import type { Game, GameExpansion } from '#shared/library/game.ts';
  import { takeOffer } from '../../core/offers.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NameDialog from '../../ui/NameDialog.svelte';
  import Panel from '../../ui/Panel.svelte';

  interface Props {
    game: Game;
    boxes: Offer[];
    onchange: (expansions: GameExpansion[]) => Promise<void>;
  }

  const { game, boxes, onchange }: Props = $props();
  let isAdding = $state(false);

  function setOwned(expansion: GameExpansion, isOwned: boolean): Promise<void> {
    return onchange(game.expansions.map((other) => (other === expansion ? { ...other, isOwned } : other)));
  }

  function add(title: string): Promise<void> {
    const known = game.expansions.find(
      (other) => fold(shortTitle(other.title, game.title)) === fold(shortTitle(title, game.title)),
    );
    return known
      ? setOwned(known, true)
      : onchange([...game.expansions, { title, bggId: null, isOwned: true }]);
  }
</script>

<Panel title={boxes.length > 0 ? 'Boxes that I own' : 'Expansions that I own'}>
  {#snippet actions()}
    <Button kind="quiet" icon={Plus} onclick={() => (isAdding = true)}>Add an expansion</Button>
  {/snippet}
  {#if boxes.length > 0}
    <p class="soft">The randomizer draws from these.</p>
    <ul>
      {#each boxes as box, i (i)}
        <li><Checkbox label={box.title} checked={box.isOwned === true} onchange={() => takeOffer(box)} /></li>
      {/each}
    </ul>
  {/if}
  {#if game.expansions.length > 0}
    {#if boxes.length > 0}<h3 class="eyebrow">Other expansions</h3>{/if}
    <ul>
      {#each game.expansions as expansion, i (i)}
        {const title = $derived(shortTitle(expansion.title, game.title))}
        <li>
          <Checkbox
            label={title}
            checked={expansion.isOwned}
            onchange={(isOwned) => setOwned(expansion, isOwned)}
          />
          <IconButton
            small
            icon={X}
            label="Remove {title}"
            onclick={() => onchange(game.expansions.toSpliced(i, 1))}
          />
        </li>
      {/each}
    </ul>
  {/if}
</Panel>

{#if isAdding}
  <NameDialog
    title="Add an expansion"
    label="Name"
    verb="Add"
    onsubmit={add}
    onclose={() => (isAdding = false)}
  />
{/if}

<style>
  ul {
    margin-inline: calc(-1 * var(--space-1));
    columns: 224px;
  }
  li {
    display: flex;
    align-items: center;
    break-inside: avoid;
  }
</style>
