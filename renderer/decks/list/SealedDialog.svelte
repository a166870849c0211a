<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { parseInteger } from '#shared/core/numbers.ts';
  import { freshSeed } from '#shared/core/random.ts';
  import { MOST_PACKS } from '#shared/decks/packs/limits.ts';
  import { Attempt } from '../../core/attempt.svelte.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Refusal from '../../ui/Refusal.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    cardGameId: string;
    onclose: () => void;
  }

  const MOST_KINDS = 8;
  const USUAL_COUNT = 6;

  const { cardGameId, onclose }: Props = $props();
  const live = new Live(['card-games'], () => call('builder:packs', { cardGameId }));
  const titles = $derived(live.value ?? []);
  const attempt = new Attempt();
  const lines = $state([{ at: 0, count: USUAL_COUNT }]);
  let typedSeed = $state(String(freshSeed() % 1_000_000));
  const seed = $derived(parseInteger(typedSeed) ?? -1);

  async function open(): Promise<void> {
    const packs = lines.map(({ at, count }) => ({ title: titles[at] ?? '', count }));
    await call('builder:open-sealed', { cardGameId, packs, seed });
    onclose();
  }
</script>

<Dialog title="Sealed play" closeLabel="Cancel" {onclose}>
  <p class="soft">Open packs, and build a deck from their cards alone. Your collection stays as it is.</p>
  <ul>
    {#each lines as line, index (line)}
      <li>
        <Stepper
          label="Packs"
          min={1}
          max={MOST_PACKS}
          value={line.count}
          onchange={(count) => (line.count = count)}
        />
        <Select
          hideLabel
          label="Pack"
          value={line.at}
          options={titles.map((label, value) => ({ value, label }))}
          onchange={(at) => (line.at = at)}
        />
        <IconButton
          icon={X}
          label="Remove line {index + 1}"
          disabled={lines.length === 1}
          onclick={() => lines.splice(index, 1)}
        />
      </li>
    {/each}
  </ul>
  {#if lines.length < MOST_KINDS}
    <div>
      <Button kind="quiet" icon={Plus} onclick={() => lines.push({ at: 0, count: 1 })}>
        Another kind of pack
      </Button>
    </div>
  {/if}
  <TextField label="Seed" inputmode="numeric" aria-invalid={seed < 0} bind:value={typedSeed} />
  <p class="soft">
    {seed < 0 ? 'The seed must be a whole number.' : 'The same packs and seed give the same cards.'}
  </p>
  <Refusal {attempt} />

  {#snippet actions()}
    <Button
      kind="primary"
      disabled={seed < 0 || titles.length === 0 || attempt.isRunning}
      onclick={() => attempt.run(open)}
    >
      Open the packs
    </Button>
  {/snippet}
</Dialog>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-half) 0;
  }
</style>
