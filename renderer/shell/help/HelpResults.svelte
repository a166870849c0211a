<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { counted } from '#shared/core/words.ts';
  import { isGuide, type ManualHit } from '#shared/help/search.ts';
  import EmptyState from '../../ui/EmptyState.svelte';

  interface Props {
    hits: ManualHit[];
  }

  const { hits }: Props = $props();
</script>

<svelte:head><title>Search – Help</title></svelte:head>

<h1>Search</h1>
<p class="soft" role="status">{hits.length > 0 ? `${counted(hits.length, 'section')}, best first` : ''}</p>
{#if hits.length === 0}
  <EmptyState icon={SearchX} title="Nothing has all of these words" text="Try fewer words, or other ones." />
{:else}
  <ul aria-label="Found">
    {#each hits as { section, excerpt } (section.address)}
      <li>
        <a href="#{section.address}">
          <h2>{section.title}</h2>
          <span class="eyebrow">
            {isGuide(section.address) ? 'Guide' : 'Reference'} · {section.pageTitle}
          </span>
          <p>
            {#each excerpt as { word, isMatch }, index (index)}
              <span class={{ match: isMatch }}>{`${word} `}</span>
            {/each}
          </p>
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  h1 {
    font-size: 2rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin-top: var(--space-2);
  }
  a {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-half) var(--space-2);
    padding: 12px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  a p {
    width: 100%;
    color: var(--ink-soft);
    overflow-wrap: anywhere;
  }
  .match {
    color: var(--accent);
    font-weight: 600;
  }
</style>
