<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { SharingStatus } from '#shared/calls/phones.ts';
  import { call } from '../core/bridge.ts';
  import { toneOf } from '../library/players/colours.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { seatOf, stateOf } from './wording.ts';

  const { status }: { status: SharingStatus } = $props();
</script>

{#if status.phones.length === 0}
  <p class="none soft">Waiting for the first phone…</p>
{:else}
  <ul aria-label="Phones">
    {#each status.phones as phone (phone.id)}
      {const phoneId = $derived(phone.id)}
      {const name = $derived(phone.name || `Phone ${phone.id}`)}
      {const seat = $derived(seatOf(phone, status))}
      {const state = $derived(stateOf(phone))}
      <li data-tone={seat ? toneOf(seat) : ''}>
        <state.icon size={16} />
        <b class="one-line">{name}</b>
        <span class="soft">
          {state.text}{!seat && !phone.isWaiting && status.seats.length > 0 ? ', no seat' : ''}
        </span>
        {#if phone.isWaiting}
          <Button kind="primary" aria-label="Let in {name}" onclick={() => call('phones:admit', { phoneId })}>
            Let in
          </Button>
        {:else if seat}
          <Button
            kind="quiet"
            aria-label="Free seat of {name}"
            onclick={() => call('phones:free-seat', { phoneId })}
          >
            Free seat
          </Button>
        {/if}
        <IconButton icon={X} label="Remove {name}" onclick={() => call('phones:remove', { phoneId })} />
      </li>
    {/each}
  </ul>
{/if}

<style>
  .none {
    padding: var(--space-2);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 40px;
    padding: 0 var(--space-half) 0 12px;
    border-left: 4px solid var(--tone-ink);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--tone-ink);
  }
  span {
    flex: 1;
    white-space: nowrap;
  }
</style>
