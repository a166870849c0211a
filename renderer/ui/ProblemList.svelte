<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import { pathParts } from '#shared/core/paths.ts';
  import type { Problem } from '#shared/core/problem.ts';
  import ShortList from './ShortList.svelte';

  interface Props {
    problems: readonly Problem[];
  }

  const { problems }: Props = $props();
  const errorsFirst = $derived(problems.toSorted((a, b) => a.severity.localeCompare(b.severity)));

  const isOneFile = $derived(problems.every(({ file }) => file === problems[0]?.file));

  /** Three parts are enough to tell `dominion/de/seaside.xml` from its neighbours. */
  function placeOf(file: string, line: number | undefined): string {
    const parts = pathParts(file);
    const short = file.includes('://') ? file : parts.slice(isOneFile ? -1 : -3).join('/');
    return line === undefined ? short : `${short}, line ${line}`;
  }
</script>

<ShortList items={errorsFirst}>
  {#snippet row({ severity, message, file, line })}
    <div class="problem">
      <span class={severity} role="img" aria-label={severity}>
        {#if severity === 'error'}<CircleX size={16} />{:else}<TriangleAlert size={16} />{/if}
      </span>
      <div>
        <p>{message}</p>
        {#if file}<p class="soft" title={file}>{placeOf(file, line)}</p>{/if}
      </div>
    </div>
  {/snippet}
</ShortList>

<style>
  .problem {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-half) 0;
    overflow-wrap: anywhere;
    user-select: text;
  }
  span {
    padding-top: 2px;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--caution);
  }
</style>
