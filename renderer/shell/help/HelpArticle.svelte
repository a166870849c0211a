<script lang="ts">
  import { pageHtml } from '#shared/help/html.ts';
  import { pageTitle } from '#shared/help/page.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import './article.css';
  import { FILES } from './manual.ts';

  interface Props {
    path: string;
  }

  const { path }: Props = $props();
  let enlarged = $state.raw<HTMLImageElement | null>();

  function onclick({ target }: MouseEvent): void {
    if (target instanceof Element) enlarged = target.closest('button')?.querySelector('img');
  }
</script>

<svelte:head><title>{pageTitle(FILES.pages[path] ?? '')} – Help</title></svelte:head>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the clicks come from buttons) -->
<article class="manual" {onclick}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own pages, with any markup in them escaped -->
  {@html pageHtml(path, FILES)}
</article>

{#if enlarged}
  <Dialog --dialog-width="1330px" title={enlarged.alt} onclose={() => (enlarged = null)}>
    <img src={enlarged.src} alt="" />
  </Dialog>
{/if}

<style>
  img {
    max-width: 100%;
    max-height: calc(86vh - 156px);
    margin: auto;
    border-radius: var(--radius);
  }
</style>
