<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import type { SharedSubject } from '#shared/calls/phones.ts';
  import { call } from '../core/bridge.ts';
  import { sharing } from '../core/sharing.svelte.ts';
  import Button from './Button.svelte';

  const { kind, id }: SharedSubject = $props();

  async function share(): Promise<void> {
    await call('phones:share', { subject: { kind, id } });
    sharing.showsCode = true;
  }
</script>

<Button icon={Smartphone} onclick={share}>Share with the table</Button>
