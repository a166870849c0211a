<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { PHONE_LIMITS } from '#shared/calls/phone-page.ts';

  interface Props {
    /** Whether this phone was at the table before. */
    hasEnded: boolean;
    onknock: (input: { name: string; pin: string }) => Promise<void>;
  }

  const { hasEnded, onknock }: Props = $props();
  let name = $state('');
  let pin = $state('');
  let isAsking = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isAsking = true;
    await onknock({ name, pin });
    isAsking = false;
  }
</script>

<form class="flow" {onsubmit}>
  <div class="message">
    <QrCode size={40} strokeWidth={1.4} />
    <h2>{hasEnded ? 'Sharing has ended' : 'Join the table'}</h2>
    <p>
      {hasEnded ? 'To join again, scan' : 'Scan'} the code on the host’s screen, or type the PIN beside it.
    </p>
  </div>
  <label>
    <span class="eyebrow">Your name</span>
    <input
      class="field"
      required
      pattern=".*\S.*"
      maxlength={PHONE_LIMITS.nameLength}
      autocomplete="given-name"
      bind:value={name}
    />
  </label>
  <label>
    <span class="eyebrow">PIN</span>
    <!-- Checked here too, so that a missing digit costs no try. -->
    <input
      class="field pin figures"
      required
      pattern={String.raw`\s*(\d\s*){${PHONE_LIMITS.pinDigits}}`}
      title="{PHONE_LIMITS.pinDigits} digits"
      inputmode="numeric"
      autocomplete="off"
      bind:value={pin}
    />
  </label>
  <button class="key primary" disabled={isAsking}>Ask to join</button>
</form>

<style>
  label {
    display: grid;
    gap: var(--space-half);
  }
  input {
    padding: 0 var(--space-2);
    font-size: var(--text-l);
  }
  .pin {
    letter-spacing: 0.2em;
  }
</style>
