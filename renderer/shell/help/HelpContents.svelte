<script lang="ts">
  import { CONTENTS, sectionsIn } from './manual.ts';

  interface Props {
    /** The path of the page that is open, whose headings are listed too. */
    current: string | null;
  }

  const { current }: Props = $props();
  let nav: HTMLElement;
  const headings = $derived(current ? sectionsIn(current).filter(({ depth }) => depth === 2) : []);

  $effect(() => {
    if (current) nav.querySelector('li:has(> [aria-current])')?.scrollIntoView({ block: 'nearest' });
  });
</script>

<nav bind:this={nav} aria-label="Contents">
  {#each Object.entries(CONTENTS) as [part, pages] (part)}
    <p class="eyebrow">{part}</p>
    <ul aria-label={part}>
      {#each pages as { path, title } (path)}
        <li>
          <a href="#{path}" aria-current={path === current ? 'page' : undefined}>{title}</a>
          {#if path === current && headings.length > 0}
            <ul class="headings">
              {#each headings as heading (heading.address)}
                <li><a href="#{heading.address}">{heading.title}</a></li>
              {/each}
            </ul>
          {/if}
        </li>
      {/each}
    </ul>
  {/each}
</nav>

<style>
  nav {
    padding: 0 var(--space-1) var(--space-2);
    overflow-y: auto;
  }
  p {
    padding: var(--space-2) var(--space-1) var(--space-half);
  }
  a {
    display: block;
    padding: 5px var(--space-1);
    border-radius: var(--radius);
    outline-offset: -2px;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--hover);
  }
  a[aria-current] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 600;
  }
  .headings {
    margin: var(--space-half) 0 var(--space-half) 12px;
    border-left: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
  .headings a {
    padding-block: 3px;
  }
</style>
