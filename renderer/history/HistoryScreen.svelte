<script lang="ts">
  import Page from '../ui/Page.svelte';
</script>

<Page title="History"><p class="soft">No plays yet.</p></Page>
