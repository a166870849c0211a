<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
</script>

<IconButton icon={ArrowLeft} label="Back to the shelf" onclick={() => navigate(gamesRoutes.shelf)} />
