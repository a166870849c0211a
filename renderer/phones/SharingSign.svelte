<!-- Shown in every window for as long as Sideboard listens. Its height is fixed, so that a phone's arrival moves nothing. -->
<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { sharing } from '../core/sharing.svelte.ts';
  import { toneOf } from '../library/players/colours.ts';
  import Button from '../ui/Button.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { seatOf, stateOf } from './wording.ts';

  const { status } = $derived(sharing);
  const phones = $derived(status?.phones.filter(({ isWaiting }) => !isWaiting) ?? []);
  const waiting = $derived(status?.phones.find(({ isWaiting }) => isWaiting));
  const done = $derived(phones.filter(({ isDone }) => isDone).length);
</script>

{#if status}
  <section aria-label="Sharing with the table">
    <Smartphone size={16} />
    <p class="one-line" role="status">
      <b>{status.title === null ? 'Sharing' : `Sharing ${status.title}`}</b>
      with {phones.length === 0 ? 'no phone yet' : counted(phones.length, 'phone')}{done > 0
        ? `, ${done} done`
        : ''}
    </p>
    <ul>
      {#each phones.toSorted((a, b) => (a.seat ?? 0) - (b.seat ?? 0)) as phone (phone.id)}
        {const seat = $derived(seatOf(phone, status))}
        {const state = $derived(stateOf(phone))}
        {#if seat}
          <li data-tone={toneOf(seat)}>
            <state.icon size={13} />{seat.name}<span class="for-screen-readers">: {state.text}</span>
          </li>
        {/if}
      {/each}
    </ul>
    <Button kind={waiting ? 'primary' : 'plain'} onclick={() => (sharing.showsCode = true)}>
      {waiting ? 'Someone asks to join' : 'Code and phones'}
    </Button>
    <Button onclick={() => call('phones:stop', {})}>Stop</Button>
  </section>
  {#if sharing.showsCode}<ShareDialog {status} onclose={() => (sharing.showsCode = false)} />{/if}
{/if}

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    height: 44px;
    padding: 0 var(--space-1) 0 var(--space-3);
    border-top: 2px solid var(--accent);
    background: var(--accent-wash);
    contain: strict;
  }
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-half);
    height: 24px;
    overflow: hidden;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-half);
    height: 24px;
    padding: 0 var(--space-1);
    border-radius: 12px;
    background: var(--surface);
    color: var(--tone-ink);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
