<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import { tooltip, type Command } from './registry.ts';

  interface Props {
    command: Command;
    icon: LucideIcon;
    label?: string;
  }

  const { command, icon: Icon, label = command.label }: Props = $props();
</script>

<button class="icon" aria-label={label} title={tooltip({ ...command, label })} onclick={() => command.run()}>
  <Icon size={15} />
</button>
