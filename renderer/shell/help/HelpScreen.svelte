<!-- The manual has a window of its own, so that its steps can be read beside the screen that they are about. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onMount, tick } from 'svelte';
  import { FIRST_PAGE, splitAddress } from '#shared/help/address.ts';
  import { call, onEvent } from '../../core/bridge.ts';
  import { claimRoutes } from '../../core/navigation.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import HelpArticle from './HelpArticle.svelte';
  import HelpContents from './HelpContents.svelte';
  import HelpResults from './HelpResults.svelte';
  import { FILES, searchManual } from './manual.ts';

  interface Visit {
    address: string;
    /** While there is one, its results stand in place of the page. */
    query: string;
    scrollTop: number;
  }

  const MOST_HITS = 30;

  let reader: HTMLElement;
  let address = $state(known(location.hash.slice(1)));
  let query = $state('');
  let earlier = $state.raw<Visit[]>([]);
  const path = $derived(splitAddress(address).path);
  const hits = $derived(query.trim() === '' ? null : searchManual(query).slice(0, MOST_HITS));

  claimRoutes((route) => {
    void call('shell:show', { route, ownWindow: false });
    return true;
  });
  $effect(() => onEvent('help', (event) => void open(event.address)));
  // So that the page comes back here if it has to load again.
  $effect(() => history.replaceState(null, '', `#${address}`));
  onMount(showHeading);

  function known(wanted: string): string {
    return splitAddress(wanted).path in FILES.pages ? wanted : FIRST_PAGE;
  }

  async function open(wanted: string): Promise<void> {
    if (wanted !== address || hits) earlier = [...earlier, { address, query, scrollTop: reader.scrollTop }];
    address = known(wanted);
    query = '';
    await tick();
    showHeading();
  }

  function showHeading(): void {
    const heading = document.getElementById(splitAddress(address).anchor);
    if (heading) heading.scrollIntoView();
    else reader.scrollTop = 0;
    (heading ?? reader.querySelector('h1'))?.focus({ preventScroll: true });
  }

  async function goBack(): Promise<void> {
    const visit = earlier.at(-1);
    if (!visit) return;
    ({ address, query } = visit);
    earlier = earlier.slice(0, -1);
    await tick();
    reader.scrollTop = visit.scrollTop;
  }

  function onclick(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
    if (!link) return;
    event.preventDefault();
    void open(link.getAttribute('href')?.slice(1) ?? '');
  }

  function onkeydown(event: KeyboardEvent): void {
    // In a text box on a Mac, these keys go back a word.
    if (event.altKey && event.key === 'ArrowLeft' && !(event.target instanceof HTMLInputElement))
      void goBack();
  }
</script>

<svelte:window {onclick} {onkeydown} />

<div class="help">
  <div class="side">
    <div class="tools" role="search">
      <IconButton
        icon={ArrowLeft}
        label="Back"
        data-repeats
        disabled={earlier.length === 0}
        onclick={goBack}
      />
      <SearchField
        bind:value={query}
        label="Search the manual"
        oninput={() => (reader.scrollTop = 0)}
        onkeydown={({ key }) => key === 'Enter' && hits?.[0] && open(hits[0].section.address)}
      />
    </div>
    <HelpContents current={hits ? null : path} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section bind:this={reader} aria-label="Page" tabindex="0">
    {#if hits}<HelpResults {hits} />{:else}<HelpArticle {path} />{/if}
  </section>
</div>

<style>
  .help {
    display: flex;
    height: 100%;
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    width: min(256px, 34vw);
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .tools {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-half);
    padding: var(--space-2) var(--space-2) var(--space-1) var(--space-1);
  }
  section {
    flex: 1;
    min-width: 0;
    padding: var(--space-4) max(var(--space-4), (100% - 256px - 720px) / 2) 64px;
    overflow-y: auto;
    outline-offset: -2px;
    scroll-padding-top: var(--space-3);
  }
</style>
