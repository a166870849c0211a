<script lang="ts">
  import type { Figure } from './figure.ts';

  interface Props {
    label: string;
    figures: readonly (Figure | false | null | undefined)[];
  }

  const { label, figures }: Props = $props();
</script>

<ul aria-label={label}>
  {#each figures.filter((figure) => !!figure) as { label: name, text, note, open } (name)}
    <li style:--letters={name.length}>
      <button type="button" onclick={open}>
        <span class="eyebrow">{name}</span>
        <span class="number" style:--digits={text.length}>{text}</span>
        {#if note}<span class="soft">{note}</span>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    container-type: inline-size;
    gap: var(--space-1);
  }
  li {
    /* Wide enough for its label on one line, so that the numbers of a row are level. */
    flex: 1 1 max(104px, 26px + var(--letters) * 0.55rem);
  }
  /* Four stand two by two, where the last would be alone in its row. */
  @container (width < 620px) {
    ul:has(> :nth-child(4):last-child) > li {
      flex-basis: 40%;
    }
  }
  button {
    display: grid;
    align-content: start;
    container-type: inline-size;
    width: 100%;
    height: 100%;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    overflow-wrap: anywhere;
    transition: background var(--quick);
  }
  button:hover {
    background: var(--accent-wash);
  }
  .number {
    color: var(--accent);
    font: 650 min(2.125rem, 165cqi / var(--digits)) / 2.6rem var(--serif);
    white-space: nowrap;
  }
  .soft {
    font-size: var(--text-xs);
    line-height: 1.3;
    white-space: pre-line;
  }
</style>
