<script lang="ts">
  import type { GameChoice } from '#shared/calls/randomizer.ts';
  import type { Game } from '#shared/randomizer/game.ts';
  import { call } from '../core/bridge.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Select from '../ui/Select.svelte';
  import { languageName } from './language-name.ts';

  interface Props {
    game: Game;
    games: GameChoice['games'];
    owned: readonly string[];
    onown: (expansions: string[], owned: boolean) => void;
  }

  const { game, games, owned, onown }: Props = $props();
  const everyId = $derived(game.expansions.map(({ id }) => id));
</script>

<div class="choices">
  <Select
    label="Game"
    value={game.id}
    options={games.map(({ id, title }) => ({ value: id, label: title }))}
    onchange={(id) => navigate({ tool: 'randomizer', path: [id] })}
  />
  <Select
    label="Language"
    value={game.locale}
    options={game.locales.map((value) => ({
      value,
      label: languageName(value),
    }))}
    onchange={(locale) => call('randomizer:set-locale', { locale })}
  />
</div>

<div role="group" aria-labelledby="owned-heading">
  <div class="heading">
    <h2 id="owned-heading" class="eyebrow">Expansions you own</h2>
    <Button kind="quiet" onclick={() => onown(everyId, owned.length === 0)}>
      {owned.length === 0 ? 'All' : 'Clear'}
    </Button>
  </div>
  <div class="boxes">
    {#each game.expansions as { id, title, cardCount } (id)}
      <Checkbox
        label={title}
        aside={cardCount}
        checked={owned.includes(id)}
        onchange={(isOn) => onown([id], isOn)}
      />
    {/each}
  </div>
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: calc(-1 * var(--space-1));
  }
  .boxes {
    margin: 0 calc(-1 * var(--space-1));
    font-size: var(--text-s);
  }
</style>
