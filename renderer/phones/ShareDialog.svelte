<script lang="ts">
  import type { SharingStatus } from '#shared/calls/phones.ts';
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import NoPhoneHelp from './NoPhoneHelp.svelte';
  import PhoneList from './PhoneList.svelte';

  interface Props {
    status: SharingStatus;
    onclose: () => void;
  }

  const { status, onclose }: Props = $props();
</script>

<div class="wide">
  <Dialog title="Share with the table" {onclose}>
    <div class="halves">
      <div class="stack">
        <QrCode text={status.link} label="The code for phones to scan" />
        <p class="soft">
          Scan it with a phone’s camera. It lasts the evening, and phones follow what you share next. What
          they send stays on your network, and is not encrypted.
        </p>
      </div>
      <div class="stack">
        <dl>
          <div>
            <dt class="eyebrow">Or type this address</dt>
            <dd>{status.address}:{status.port}</dd>
          </div>
          <div>
            <dt class="eyebrow">PIN</dt>
            <dd>
              {#if status.pin === null}
                <Button onclick={() => call('phones:new-pin', {})}>New PIN</Button>
              {:else}{status.pin.slice(0, 3)} {status.pin.slice(3)}{/if}
            </dd>
          </div>
        </dl>
        {#if status.pin === null}<p role="alert">
            The PIN was typed wrong too often, and no longer works.
          </p>{/if}
        <PhoneList {status} />
        <NoPhoneHelp {status} />
      </div>
    </div>
  </Dialog>
</div>

<style>
  .wide {
    --dialog-width: 760px;
    display: contents;
  }
  /* Of one height however many phones there are, so that no button moves when one arrives. */
  .halves {
    display: grid;
    grid-template: 364px / 240px minmax(0, 1fr);
    gap: var(--space-3);
  }
  .stack {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    overflow-y: auto;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
  }
  dd {
    font: 600 var(--text-xl) / 1.3 var(--serif);
    user-select: text;
  }
  dd :global(button) {
    font: 550 var(--text-m) var(--sans);
  }
</style>
