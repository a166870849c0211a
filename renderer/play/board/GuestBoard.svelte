<!-- A package's stylesheet and script, in a frame that can reach nothing, and whose messages are all checked. -->
<script lang="ts" module>
  export type Trouble = { kind: 'stuck' } | { kind: 'stylesheet' | 'script'; cause: string };
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { freshHost, type HostMessage, readGuestMessage, type Scene } from '#shared/play/board/messages.ts';
  import type { MatchState } from '../match/match-state.svelte.ts';

  interface Props {
    table: MatchState;
    /** Null when a board that was stuck has come back. */
    ontrouble: (trouble: Trouble | null) => void;
  }

  const PING_MS = 1000;
  /** The slowest real stylesheet takes about two seconds. */
  const MOST_MISSED_PINGS = 4;

  const { table, ontrouble }: Props = $props();
  const address = `guest://${freshHost(untrack(() => table.match.id))}/index.html`;
  const hasScript = untrack(() => table.match.edition.resources.user_interface !== undefined);
  /** As text, so that only a real change draws the board again. The picker counts, since a board may show a selection. */
  const sceneText = $derived(JSON.stringify({ ...table.scene, picker: table.picker }));

  let holder: HTMLElement;
  let frame: HTMLIFrameElement;
  let isReady = $state(false);
  let progress = $state<'drawing' | 'drawn' | 'attached'>('drawing');
  let shown = { serial: 0, legals: [] as string[] };
  let selectedThere: string | null = null;
  let missedPings = 0;

  function send(message: HostMessage): void {
    frame.contentWindow?.postMessage(message, '*');
  }

  $effect(() => {
    if (!isReady) return;
    const { facts, legals, last } = JSON.parse(sceneText) as Scene;
    shown = { serial: shown.serial + 1, legals };
    selectedThere = null;
    progress = 'drawing';
    send({ type: 'show', serial: shown.serial, hasScript, facts, legals, last });
  });

  $effect(() => {
    const { selected } = table;
    if (!isReady || selected === selectedThere) return;
    selectedThere = selected;
    send({ type: 'select', index: selected === null ? null : shown.legals.indexOf(selected) });
  });

  $effect(() => {
    const timer = setInterval(() => {
      if (++missedPings === MOST_MISSED_PINGS) ontrouble({ kind: 'stuck' });
      send({ type: 'ping' });
    }, PING_MS);
    return () => clearInterval(timer);
  });

  function onmessage({ source, data }: MessageEvent): void {
    const message = source === frame.contentWindow ? readGuestMessage(data) : null;
    if (!message || ('serial' in message && message.serial !== shown.serial)) return;
    if (message.type === 'ready') isReady = true;
    else if (message.type === 'failed') ontrouble({ kind: message.part, cause: message.cause });
    else if (message.type === 'shown') progress = message.isAttached ? 'attached' : 'drawn';
    else if (message.type === 'selected')
      table.selected = selectedThere = shown.legals[message.index ?? -1] ?? null;
    else if (message.type === 'pong') {
      if (missedPings >= MOST_MISSED_PINGS) ontrouble(null);
      missedPings = 0;
    } else if (message.type === 'clicked') {
      // The window's keys must go on working after a click on the board.
      if (document.activeElement === frame) holder.focus();
    } else {
      const move = shown.legals[message.index];
      if (move !== undefined) void table.play(move);
    }
  }
</script>

<svelte:window {onmessage} />

<div bind:this={holder} tabindex="-1" data-board={progress}>
  <iframe bind:this={frame} title="The board" src={address} sandbox="allow-scripts" tabindex="-1"></iframe>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 200px;
    outline: 0;
  }
  iframe {
    position: absolute;
    width: 100%;
    height: 100%;
    border: 0;
  }
</style>
