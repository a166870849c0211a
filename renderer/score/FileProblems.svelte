<!-- While this is shown, the module follows its file. It says why, if a change to the file was not taken. -->
<script lang="ts">
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import ProblemList from '../ui/ProblemList.svelte';

  interface Props {
    moduleId: string;
  }

  const { moduleId }: Props = $props();
  const id = $derived(moduleId);
  const problems = new Live(['module-files'], () => call('score:follow-file', { moduleId: id }));
</script>

{#if problems.value?.length}
  <div role="status">
    <p>The module’s file has changed and has errors, so its last good version stays in use.</p>
    <ProblemList problems={problems.value} />
  </div>
{/if}

<style>
  div {
    flex: none;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--caution-wash);
  }
</style>
