<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { FIRST_PRESET, loadLesson, presetBehind, PRESETS, type Preset } from '../../sketch/presets.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';

  const preset = $derived(
    PRESETS.find(({ name }) => name === workspace.preset) ??
      (workspace.sketch && presetBehind(workspace.sketch)),
  );
  const place = $derived(preset ? PRESETS.indexOf(preset) : -1);
  const course = PRESETS.filter(({ group }) => group === 'course');

  // The last text stays until the next has arrived, so that nothing jumps.
  let text = $state('');
  $effect(() => {
    const asked = preset;
    if (!asked) return;
    void loadLesson(asked.name)
      .catch(() => asked.summary)
      .then((lesson) => {
        if (asked === preset) text = lesson;
      });
  });
</script>

{#snippet turn(label: string, to: Preset | undefined)}
  <button class="quiet" disabled={!to} title={to?.title} onclick={() => to && workspace.openPreset(to.name)}>
    {#if label === 'Previous'}<ChevronLeft size={14} />{/if}
    {label}
    {#if label === 'Next'}<ChevronRight size={14} />{/if}
  </button>
{/snippet}

{#if preset}
  <section aria-label="Lesson">
    <header>
      <button
        class="quiet fold"
        aria-expanded={settings.lessonOpen}
        onclick={() => (settings.lessonOpen = !settings.lessonOpen)}
      >
        <ChevronDown size={14} />
        <strong>{preset.title}</strong>
        <span class="muted">
          {preset.group === 'course' ? `${place + 1} of ${course.length}` : 'Gallery'}
        </span>
      </button>
      {@render turn('Previous', PRESETS[place - 1])}
      {@render turn('Next', PRESETS[place + 1])}
    </header>
    {#if settings.lessonOpen && text}
      <p>
        {text}
        {#if preset.name === FIRST_PRESET}
          <button class="start" onclick={() => workspace.openPreset(course[0].name)}>
            Start from lesson 1
          </button>
        {/if}
      </p>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    border-top: 1px solid var(--border);
    background: var(--surface);
  }

  header {
    display: flex;
    padding: 3px 6px;
  }

  button {
    gap: 3px;
    padding: 0 7px;
  }

  .fold {
    gap: 7px;
    min-width: 0;
    margin-right: auto;
  }

  .fold[aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }

  strong {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  p {
    max-width: 110ch;
    padding: 0 14px 9px;
    font-size: 12.5px;
  }

  .start {
    min-height: 0;
    padding: 0;
    border: 0;
    color: var(--accent);
    text-decoration: underline;
  }

  /* With little room the picture comes first; the code begins with the same words. */
  @media (max-width: 720px), (max-height: 560px) {
    p,
    .fold :global(svg) {
      display: none;
    }

    .fold {
      pointer-events: none;
    }
  }
</style>
