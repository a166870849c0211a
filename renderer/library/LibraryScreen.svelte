<script lang="ts">
  import { currentRoute } from '../core/navigation.svelte.ts';
  import BinPage from './BinPage.svelte';
  import FilesPage from './FilesPage.svelte';
</script>

{#if currentRoute().path[0] === 'bin'}<BinPage />{:else}<FilesPage />{/if}
