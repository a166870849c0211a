<script lang="ts">
  import type { Attempt } from '../core/attempt.svelte.ts';
  import ProblemList from './ProblemList.svelte';

  interface Props {
    attempt: Attempt;
  }

  const { attempt }: Props = $props();
</script>

{#if attempt.problems.length > 0}<div role="alert"><ProblemList problems={attempt.problems} /></div>{/if}
