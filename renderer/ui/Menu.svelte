<!-- A button that opens a list of actions. -->
<script lang="ts" module>
  import type { Icon } from './icon.ts';

  export interface MenuItem {
    label: string;
    icon?: Icon;
    disabled?: boolean;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    items: readonly MenuItem[];
    icon?: Icon;
    /** Shows the label on the button. */
    showLabel?: boolean;
    small?: boolean;
    /** Stands above the actions. */
    children?: Snippet;
  }

  const { label, items, icon = Ellipsis, showLabel = false, small = false, children }: Props = $props();
  let trigger = $state<HTMLElement | null>(null);
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger bind:ref={trigger}>
    {#snippet child({ props })}
      {#if showLabel}<Button {icon} {...props}>{label}</Button>{:else}<IconButton
          {icon}
          {label}
          {small}
          {...props}
        />{/if}
    {/snippet}
  </DropdownMenu.Trigger>
  <!-- Behind an open dialog it would be out of reach. -->
  <DropdownMenu.Portal to={trigger?.closest('dialog, main') ?? undefined}>
    <DropdownMenu.Content class="menu" aria-label={label} align="end" sideOffset={4} preventScroll={false}>
      {@render children?.()}
      {#each items as { label: name, icon: Glyph, disabled, run } (name)}
        <DropdownMenu.Item {disabled} onSelect={() => void run()}>
          {#if Glyph}<Glyph size={16} />{/if}
          {name}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global(.menu[role='menu']) {
    z-index: 15;
    min-width: 176px;
    padding: var(--space-half);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    outline: 0;
    background: var(--surface);
    box-shadow: var(--shadow-high);
  }
  :global(.menu [role='menuitem']) {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: var(--control);
    padding: 0 var(--space-1);
    border-radius: 4px;
    outline: 0;
    cursor: pointer;
  }
  :global(.menu [data-highlighted]) {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  :global(.menu [data-disabled]) {
    opacity: 0.45;
    cursor: default;
  }
</style>
