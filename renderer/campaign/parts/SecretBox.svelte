<script lang="ts">
  import Checkbox from '../../ui/Checkbox.svelte';

  interface Props {
    checked: boolean;
    onchange: (secret: boolean) => void;
  }

  const { checked, onchange }: Props = $props();
</script>

<Checkbox label="Secret from the players" {checked} {onchange} />
