<!-- The boxes that a tool knows of, and the expansions that the user or an import has named. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Offer } from '#shared/calls/offers.ts';
  import { fold } from '#shared/core/fold.ts';
  import { listed } from '#shared/core/words.ts';
  import { isSameBox, shortTitle } from '#shared/games/expansions.ts';
  import type { Game, GameExpansion, GameFacts } from '#shared/library/game.ts';
  import { takeOffer } from '../../core/offers.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NameDialog from '../../ui/NameDialog.svelte';
  import Panel from '../../ui/Panel.svelte';

  interface Props {
    game: Game;
    boxes: Offer[];
    onchange: (changes: Partial<Pick<GameFacts, 'expansions' | 'status'>>) => Promise<void>;
  }

  const { game, boxes, onchange }: Props = $props();
  let isAdding = $state(false);
  const others = $derived(
    game.expansions.filter((expansion) => !boxes.some((box) => expansionOf(box) === expansion)),
  );
  const imported = $derived(boxes.filter((box) => !box.isOwned && expansionOf(box)?.isOwned));

  function setOwned(expansion: GameExpansion, isOwned: boolean): Promise<void> {
    return onchange({
      expansions: game.expansions.map((other) => (other === expansion ? { ...other, isOwned } : other)),
    });
  }

  function expansionOf(box: Offer): GameExpansion | undefined {
    return game.expansions.find(({ title }) => isSameBox(box.title, title, game.title));
  }

  async function toggle(box: Offer): Promise<void> {
    const expansion = expansionOf(box);
    await takeOffer(box);
    if (expansion) await setOwned(expansion, !box.isOwned);
    if (!box.isOwned && game.status === null) await onchange({ status: 'owned' });
  }

  async function tickImported(): Promise<void> {
    for (const box of imported) await takeOffer(box);
  }

  function add(title: string): Promise<void> {
    const known = game.expansions.find(
      (other) => fold(shortTitle(other.title, game.title)) === fold(shortTitle(title, game.title)),
    );
    const box = boxes.find((other) => isSameBox(other.title, title, game.title));
    if (box) return box.isOwned ? Promise.resolve() : toggle(box);
    return known
      ? setOwned(known, true)
      : onchange({ expansions: [...game.expansions, { title, bggId: null, isOwned: true }] });
  }
</script>

<Panel title={boxes.length > 0 ? 'Boxes that I own' : 'Expansions that I own'}>
  {#snippet actions()}
    <Button kind="quiet" icon={Plus} onclick={() => (isAdding = true)}>Add a box</Button>
  {/snippet}
  {#if boxes.length > 0}
    <p class="soft">The randomizer draws from these.</p>
    <ul>
      {#each boxes as box, i (i)}
        <li><Checkbox label={box.title} checked={box.isOwned === true} onchange={() => toggle(box)} /></li>
      {/each}
    </ul>
    {#if imported.length > 0}
      <p>
        Your imported collection also has {listed(
          imported.map(({ title }) => title),
          6,
        )}.
        <Button onclick={tickImported}>Tick {imported.length === 1 ? 'it' : 'them'}</Button>
      </p>
    {/if}
  {/if}
  {#if others.length > 0}
    {#if boxes.length > 0}<h3 class="eyebrow">Other expansions</h3>{/if}
    <ul>
      {#each others as expansion, i (i)}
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
            onclick={() => onchange({ expansions: game.expansions.filter((other) => other !== expansion) })}
          />
        </li>
      {/each}
    </ul>
  {/if}
</Panel>

{#if isAdding}
  <NameDialog title="Add a box" label="Name" verb="Add" onsubmit={add} onclose={() => (isAdding = false)} />
{/if}

<style>
  ul {
    margin-inline: calc(-1 * var(--space-1));
    columns: 224px;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  li {
    display: flex;
    align-items: center;
    break-inside: avoid;
  }
</style>
