<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import X from '@lucide/svelte/icons/x';
  import { error } from '#shared/core/problem.ts';
  import type { Game } from '#shared/library/game.ts';
  import { call } from '../../core/bridge.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Cover from '../../library/games/Cover.svelte';
  import { shrinkToCover } from '../../library/games/pictures.ts';

  interface Props {
    game: Game;
  }

  const { game }: Props = $props();
  let input: HTMLInputElement;

  async function take(): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    const { id } = game;
    const picture = await shrinkToCover(file);
    if (picture) await call('games:set-cover', { id, picture });
    else
      notify({
        problems: [
          error(
            'bad-picture',
            'This is no picture that Sideboard can show. Try a JPEG, PNG or WebP.',
            file.name,
          ),
        ],
      });
  }
</script>

<div class="picker">
  <Cover {game} />
  <input bind:this={input} type="file" accept="image/*" hidden onchange={take} />
  <div class="buttons">
    <IconButton icon={ImagePlus} label="Choose a cover…" onclick={() => input.click()} />
    {#if game.cover}
      <IconButton
        icon={X}
        label="Remove the cover"
        onclick={() => call('games:set-cover', { id: game.id, picture: null })}
      />
    {/if}
  </div>
</div>

<style>
  .picker {
    position: relative;
    align-self: start;
    width: clamp(136px, 15vw, 240px);
  }
  .buttons {
    position: absolute;
    right: -8px;
    bottom: -8px;
    display: flex;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
</style>
