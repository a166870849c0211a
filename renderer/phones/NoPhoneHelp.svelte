<!-- It opens by itself when no phone has come for a while. -->
<script lang="ts">
  import type { NetworkAddress, SharingStatus } from '#shared/calls/phones.ts';
  import { call } from '../core/bridge.ts';
  import Select from '../ui/Select.svelte';

  const PATIENCE_MS = 20_000;

  const { status }: { status: SharingStatus } = $props();
  const isAlone = $derived(status.phones.every(({ isConnected }) => !isConnected));
  let open = $state(false);
  let addresses = $state.raw<NetworkAddress[]>([]);

  $effect(() => {
    if (!isAlone) return undefined;
    const timer = setTimeout(() => (open = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (open) void call('phones:addresses', {}).then((found) => (addresses = found));
  });
</script>

<details bind:open>
  <summary>No phone gets through?</summary>
  <ul>
    <li><b>Another network.</b> Phones must be on the same Wi-Fi as this computer, with no VPN.</li>
    <li><b>A guest network</b> keeps devices apart, as in many cafés. Put everyone on a phone’s hotspot.</li>
    <li><b>The firewall</b> of this computer must let Sideboard take connections on port {status.port}.</li>
  </ul>
  {#if addresses.length > 0}
    <Select
      label="This computer’s address"
      value={status.address}
      options={addresses.map(({ address, name }) => ({ value: address, label: `${address} (${name})` }))}
      onchange={(address) => call('phones:move', { address })}
    />
    <p class="soft">Another address gets a new code.</p>
  {/if}
</details>

<style>
  summary {
    color: var(--accent);
    font-weight: 550;
    outline-offset: -2px;
    cursor: pointer;
  }
  ul {
    display: grid;
    gap: var(--space-half);
    margin: var(--space-1) 0;
    font-size: var(--text-s);
  }
</style>
