<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { counted } from '#shared/core/words.ts';
  import { phoneViewOf } from '../../phone-views.ts';
  import PinForm from './PinForm.svelte';
  import { Visit } from './visit.svelte.ts';

  const visit = new Visit();
  const { key, view, pending, refused, isConnected } = $derived(visit.state);
  const shown = $derived(visit.isInOtherTab ? null : view?.shown);
  const about = $derived(shown?.about);
  const kind = $derived(shown?.content.kind);
  const edits = $derived(pending.map(({ change }) => change).filter((change) => change.about === about));

  $effect(() => {
    if (!about || !kind) return;
    visit.problem = '';
    scrollTo(0, 0);
  });
</script>

{#snippet waiting(title: string, text: string)}
  <div class="message" role="status">
    <Hourglass size={40} strokeWidth={1.4} />
    <h2>{title}</h2>
    <p>{text}</p>
  </div>
{/snippet}

<svelte:head><title>{shown ? `${shown.title} – Sideboard` : 'Sideboard'}</title></svelte:head>

<header>
  <div class="title">
    <h1 class="one-line">{shown?.title || 'Sideboard'}</h1>
    <div role="status">
      {#if !isConnected}
        <p class="away">
          <WifiOff size={16} />Offline{pending.length > 0
            ? `, ${counted(pending.length, 'change')} kept`
            : ''}
        </p>
      {/if}
    </div>
  </div>
  {#if refused.length > 0}
    <div class="problem" role="alert">
      <div>
        <b>This did not reach the host:</b>
        {#each Map.groupBy(refused, ({ reason }) => reason) as [reason, changes] (reason)}
          <p>{changes.map(({ words }) => words).join(', ')}. {reason}</p>
        {/each}
      </div>
      <button class="key" onclick={() => visit.link.dismissRefused()}>OK</button>
    </div>
  {/if}
  {#if visit.problem}
    <div class="problem" role="alert">
      <p>{visit.problem}</p>
      <button class="key" onclick={() => (visit.problem = '')}>OK</button>
    </div>
  {/if}
</header>

<main>
  {#if visit.isInOtherTab}
    <div class="message">
      <h2>Open in another tab</h2>
      <button class="key primary" onclick={() => visit.resume()}>Use this tab</button>
    </div>
  {:else if key === null && !visit.code}
    <PinForm hasEnded={visit.hasEnded} onknock={(input) => visit.attempt(visit.link.enter('knock', input))} />
  {:else if shown}
    {const View = $derived(phoneViewOf(shown.content.kind))}
    {#key about}
      <View
        {shown}
        content={shown.content}
        pending={edits}
        onedit={(edit, words) => visit.link.edit(edit, words)}
        onsit={(seat) => visit.attempt(visit.link.sit(seat))}
        pictureAddress={(digest) => `/pictures/${digest}?key=${key ?? ''}`}
      />
    {/key}
  {:else if view?.isWaiting}
    {@render waiting('Nearly there', 'Ask the host to let you in.')}
  {:else if view}
    {@render waiting('You are at the table', 'What the host shares next will show here.')}
  {:else}
    {@render waiting('Joining…', 'This phone must be on the same Wi-Fi as the host.')}
  {/if}
</main>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 3;
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    height: 52px;
    padding: 0 12px 0 var(--space-2);
    background: var(--felt);
  }
  h1 {
    color: var(--brass);
    font-size: 1.25rem;
    line-height: 1.4;
  }
  .away {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: var(--space-half) 10px;
    border-radius: 16px;
    background: var(--brass);
    color: var(--on-brass);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
  .problem {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: var(--space-1);
    max-height: 50dvh;
    padding: var(--space-1) 12px var(--space-1) var(--space-2);
    overflow-y: auto;
    border-bottom: 1px solid var(--caution);
    background: var(--caution-wash);
    font-size: var(--text-s);
  }
  .problem > :first-child {
    align-self: center;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: 100%;
    max-width: 640px;
    margin: 0 auto;
  }
</style>
