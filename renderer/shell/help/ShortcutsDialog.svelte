<script lang="ts">
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { printedKeys } from '../keys.ts';
  import { TOOL_KEYS } from './shortcuts.ts';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const entries = new Live([], () => call('shell:menu', {}));
  const groups = $derived.by(() => {
    const withKeys = entries.value?.filter(({ keys }) => keys) ?? [];
    const menus = [...Map.groupBy(withKeys, ({ menu }) => menu)].map(
      ([menu, items]) =>
        [menu, items.map(({ keys, label }) => [keys ?? '', label.replace('…', '')] as const)] as const,
    );
    return [...menus, ...Object.entries(TOOL_KEYS)];
  });
</script>

<Dialog --dialog-width="880px" title="Keyboard shortcuts" {onclose}>
  <div class="columns">
    {#each groups as [title, shortcuts] (title)}
      <section>
        <h3 class="eyebrow">{title}</h3>
        <dl>
          {#each shortcuts as [keys, effect] (keys)}
            <dt>{effect}</dt>
            <dd><kbd>{printedKeys(keys)}</kbd></dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    columns: 232px;
    column-gap: var(--space-4);
  }
  section {
    padding-bottom: var(--space-2);
    break-inside: avoid;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-half) var(--space-1);
    margin-top: var(--space-1);
  }
  dd {
    text-align: end;
  }
  kbd {
    padding: 1px 6px;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--surface);
    font: 500 var(--text-xs) var(--sans);
    white-space: nowrap;
  }
</style>
