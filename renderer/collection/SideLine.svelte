<!-- One of the things to choose from in the side panel. -->
<script lang="ts">
  interface Props {
    name: string;
    aside?: string;
    /** From 0 to 1, drawn as a bar. */
    share?: number;
    isChosen: boolean;
    onclick: () => void;
  }

  const { name, aside, share, isChosen, onclick }: Props = $props();
</script>

<button type="button" aria-current={isChosen} title={name} {onclick}>
  <span class="one-line">{name}</span>
  <span class="soft figures">{aside}</span>
  {#if share !== undefined}<span class="bar" style:--share="{share * 100}%"></span>{/if}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px var(--space-1);
    width: 100%;
    padding: 5px var(--space-1);
    border-radius: var(--radius);
    font-size: var(--text-s);
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current='true'] {
    background: var(--surface);
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 600;
  }
  .bar {
    grid-column: 1 / -1;
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--accent) var(--share), var(--line) 0);
  }
</style>
