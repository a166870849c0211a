<!-- A notation that is being typed for something that does not exist yet. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { readNotation, type SomeNotation } from '#shared/campaign/notation/notation.ts';
  import TextField from '../../ui/TextField.svelte';
  import FaultNote from './FaultNote.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    hideLabel?: boolean;
    value: string;
    notation: SomeNotation;
  }

  let { value = $bindable(), notation, ...rest }: Props = $props();
  const id = $props.id();
  const fault = $derived(value.trim() ? readNotation(notation, value).fault : null);
</script>

<div>
  <TextField
    bind:value
    placeholder={notation.example}
    aria-invalid={fault !== null}
    aria-describedby={fault ? id : undefined}
    {...rest}
  />
  {#if fault}<FaultNote {id} text={value} {...fault} />{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    gap: var(--space-half);
    min-width: 0;
  }
</style>
