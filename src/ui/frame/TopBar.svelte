<script lang="ts">
  import icon from './icon.svg';
  import HelpIcon from '@lucide/svelte/icons/circle-help';
  import CommandIcon from '@lucide/svelte/icons/command';
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import CommandButton from '../commands/CommandButton.svelte';
  import { COMMANDS, tooltip, type Command } from '../commands/registry.ts';
  import Lazy from '../kit/Lazy.svelte';
  import Popover from '../kit/Popover.svelte';
  import SaveState from '../library/SaveState.svelte';
  import Credit from '../open/Credit.svelte';
  import { phone } from '../state/phone.svelte.ts';
  import TitleField from './TitleField.svelte';

  const BUTTONS = {
    New: COMMANDS.create,
    Open: COMMANDS.open,
    Presets: COMMANDS.presets,
    Library: COMMANDS.library,
    Export: COMMANDS.export,
    Share: COMMANDS.share,
  };
  const STARTERS = [
    ['Shader', 'A colour for each pixel', COMMANDS.create],
    ['Scene', 'Shapes to sculpt, lit for you', COMMANDS.createScene],
    ['Course', 'Lessons, starting with this sketch', COMMANDS.createCourse],
  ] as const;
</script>

{#snippet button(name: string, command: Command)}
  <button
    class={command === COMMANDS.share ? 'primary' : 'quiet'}
    title={tooltip(command)}
    onclick={() => command.run()}
  >
    {name}
  </button>
{/snippet}

<header>
  <div class="sketch">
    <img src={icon} alt="" width="22" height="22" />
    <h1>Marchpane</h1>
    <TitleField />
    <Credit />
    <SaveState />
  </div>
  {#if phone.isCompact}
    <nav aria-label="Sketch">
      {@render button('Share', COMMANDS.share)}
      <Lazy name="The menu" load={() => import('./PhoneMenu.svelte')} />
    </nav>
  {:else}
    <CommandButton command={COMMANDS.help} icon={HelpIcon} />
    <CommandButton command={COMMANDS.palette} icon={CommandIcon} />
    <CommandButton command={COMMANDS.settings} icon={SettingsIcon} />
    <nav aria-label="Sketch">
      {#each Object.entries(BUTTONS) as [name, command] (name)}
        {@render button(name, command)}
        {#if command === COMMANDS.create}
          <Popover label="More ways to start" isBare>
            {#snippet children(close)}
              {#each STARTERS as [kind, hint, { run }] (kind)}
                <button class="quiet starter" onclick={() => (close(), run())}>
                  {kind} <small class="muted">{hint}</small>
                </button>
              {/each}
            {/snippet}
          </Popover>
        {/if}
      {/each}
    </nav>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto auto;
    align-items: center;
    gap: 2px;
    padding: 7px 10px 7px 12px;
    border-bottom: 1px solid var(--border);
  }

  .sketch {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-right: 8px;
  }

  h1 {
    padding-right: 14px;
    border-right: 1px solid var(--border-strong);
    font-size: 14px;
    letter-spacing: -0.01em;
    line-height: 18px;
  }

  nav {
    display: flex;
    gap: 2px;
  }

  .primary {
    margin-left: 6px;
    padding: 0 14px;
  }

  .starter {
    display: flex;
    justify-content: space-between;
    gap: 20px;
    width: 100%;
  }

  /* The title needs the room. */
  @media (max-width: 960px) {
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  :global(.compact) {
    header {
      grid-template-columns: minmax(0, 1fr) auto;
      padding: 3px 4px 3px 6px;
    }

    .sketch {
      gap: 4px;
      margin-right: 0;
    }

    img {
      margin-left: 4px;
    }

    /* With room for the menu, which loads later. */
    nav {
      display: grid;
      grid-template-columns: auto var(--control-height);
    }
  }

  /* Out of the way of the keyboard. Its banner about unsaved work stays. */
  :global(.cramped) > header {
    height: 0;
    padding-block: 0;
    border: 0;
    visibility: hidden;
  }
</style>
