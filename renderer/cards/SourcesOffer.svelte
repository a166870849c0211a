<!-- Offers a game's text and pictures, with the hosts that they come from, until the user has answered. -->
<script lang="ts">
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { listed } from '#shared/core/words.ts';
  import { Attempt } from '../core/attempt.svelte.ts';
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';
  import Refusal from '../ui/Refusal.svelte';
  import { getLotrText } from './get-text.ts';
  import { pictureSettingsOf } from './picture-settings.ts';

  interface Props {
    game: CardGame;
  }

  const { game }: Props = $props();
  const settings = $derived(pictureSettingsOf(game.id));
  const attempt = new Attempt();

  async function accept(hosts: string[], withText: boolean): Promise<void> {
    await attempt.run(async () => {
      if (withText) await getLotrText();
      await call('cards:allow-hosts', { gameId: game.id, hosts });
    });
  }
</script>

{#if settings && !settings.isAnswered && settings.hosts.length > 0 && (settings.folder === null || !game.hasText)}
  {const { hosts, textHost } = $derived(settings)}
  <div class="offer" role="group" aria-label="Text and pictures">
    <div class="question">
      <p>
        {#if textHost}
          <b>Read the cards.</b> Download their text from {textHost}, and pictures from {listed(hosts)}?
        {:else}
          <b>See the cards.</b> Download their pictures from {listed(hosts, hosts.length)}?
        {/if}
      </p>
      <Refusal {attempt} />
    </div>
    <div class="answers">
      <Button kind="primary" disabled={attempt.isRunning} onclick={() => accept(hosts, textHost !== null)}>
        {attempt.isRunning ? 'Downloading…' : 'Download'}
      </Button>
      <Button kind="quiet" disabled={attempt.isRunning} onclick={() => accept([], false)}>Not now</Button>
    </div>
  </div>
{/if}

<style>
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-half) var(--space-1);
    max-height: 40vh;
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--accent-wash);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .question {
    flex: 1 1 240px;
  }
  .answers {
    --control: 28px;
    display: flex;
    gap: var(--space-half);
  }
</style>
