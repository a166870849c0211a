<script lang="ts">
  import type { PhoneViewProps } from '#shared/calls/phone-page.ts';
  import Standings from './Standings.svelte';

  const { content }: PhoneViewProps<'result'> = $props();
</script>

<div class="flow">
  <Standings title="Final result" standings={content.standings} />
  <p class="message">Keep this page open. What the host shares next will show here.</p>
</div>
