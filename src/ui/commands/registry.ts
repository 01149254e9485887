import { hasCamera } from '../../compile/dialects/index.ts';
import { SCENE_STARTER, STARTER } from '../../sketch/starters.ts';
import { copyDiagnostics } from './diagnostics.ts';
import { panels } from '../state/panels.svelte.ts';
import { toggleFullScreen } from './full-screen.ts';
import { toggleMute } from './toggle-mute.ts';
import { dialogs, type DialogName } from '../state/dialogs.svelte.ts';
import { editing } from '../state/editing.svelte.ts';
import { playback } from '../state/playback.svelte.ts';
import { settings, type Settings } from '../state/settings.svelte.ts';
import { tools } from '../state/tools.svelte.ts';
import { notices } from '../../workspace/notices.ts';
import { following } from '../../workspace/follow/following.ts';
import { workspace } from '../../workspace/workspace.ts';
import { failToLoad } from '../kit/fail-to-load.ts';
import { shortcutOf, spell, type Shortcut } from '../kit/shortcuts.ts';

export interface Command {
  label: string;
  shortcut?: Shortcut;
  /** For a command that stands for a setting. */
  isOn?: () => boolean;
  run: () => unknown;
}

const { engine } = playback;

const toggle = (label: string, key: 'compileOnEdit' | 'rewindOnCompile' | 'vimKeys'): Command => ({
  label,
  isOn: () => settings[key],
  run: () => (settings[key] = !settings[key]),
});

const choice = <Key extends keyof Settings>(label: string, key: Key, value: Settings[Key]): Command => ({
  label,
  isOn: () => settings[key] === value,
  run: () => (settings[key] = value),
});

const opening = (name: DialogName) => (): unknown => (dialogs.open = name);

const inCourses = (action: 'createCourse' | 'learn') => (): unknown =>
  import('../course/actions.ts').then(
    (actions): unknown => actions[action](),
    () => failToLoad('The course'),
  );

function playOrPause(): void {
  if (engine.status.playing) return engine.pause();
  if (!workspace.running || playback.trouble) playback.run();
  engine.play();
}

/** Buttons, shortcuts and the palette all act through these. */
export const COMMANDS = {
  create: { label: 'New sketch', run: () => workspace.open(() => ({ sketch: STARTER })) },
  createScene: { label: 'New Scene', run: () => workspace.open(() => ({ sketch: SCENE_STARTER })) },
  createCourse: { label: 'New course from this sketch', run: inCourses('createCourse') },
  learn: { label: 'Start the course', run: inCourses('learn') },
  open: { label: 'Open a file or link', shortcut: 'Mod+O', run: opening('open') },
  presets: { label: 'Browse the presets', run: opening('presets') },
  library: {
    label: 'Browse your library',
    run: () => (dialogs.open = following.collection ? 'folder' : 'library'),
  },
  save: { label: 'Save a version', shortcut: 'Mod+S', run: () => workspace.save() },
  versions: { label: 'Earlier versions', run: opening('versions') },
  export: { label: 'Export a file', run: opening('export') },
  share: { label: 'Share a link', run: opening('share') },
  compile: { label: 'Compile and run', shortcut: 'Alt+Enter', run: () => playback.run() },
  undo: { label: 'Undo', run: () => workspace.undo() },
  redo: { label: 'Redo', run: () => workspace.redo() },
  expand: {
    label: 'Expand to full shader',
    run: () =>
      import('./expand.ts').then(
        ({ expandOpenScene }) => expandOpenScene(),
        () => failToLoad('The raymarcher'),
      ),
  },
  compileOnEdit: toggle('Compile as you type', 'compileOnEdit'),
  rewindOnCompile: toggle('Rewind on compile', 'rewindOnCompile'),
  vimKeys: toggle('Vim keys', 'vimKeys'),
  play: { label: 'Play or pause', shortcut: 'Alt+P', run: playOrPause },
  step: { label: 'Step one frame', shortcut: 'Alt+S', run: () => engine.step() },
  rewind: { label: 'Rewind', shortcut: 'Alt+R', run: () => engine.rewind() },
  mute: { label: 'Mute or unmute', run: toggleMute },
  sculpt: { label: 'Sculpt', isOn: () => tools.sculpts, run: () => (tools.sculpts = !tools.sculpts) },
  trace: {
    label: 'Trace',
    isOn: () => tools.traces,
    run() {
      if (tools.traces || hasCamera(workspace.sketch!)) tools.traces = !tools.traces;
      else notices.tell('Only a Scene can be traced. “View as Scene” makes one of a distance function.');
    },
  },
  viewAsScene: {
    label: 'View as Scene',
    isOn: () => !!workspace.sketch?.field,
    run: () =>
      import('../sculpt/fields.ts').then(
        ({ toggleSceneView }) => toggleSceneView(),
        () => failToLoad('The Scene'),
      ),
  },
  frameAll: {
    label: 'Frame all',
    run: () => engine.camera.frameAll().catch(({ message }) => notices.tell(message)),
  },
  fullScreen: { label: 'Full screen', run: toggleFullScreen },
  wide: choice('Preview size: 16:9', 'shape', 'wide'),
  fill: choice('Preview size: fill the pane', 'shape', 'fill'),
  exact: choice('Preview size: exact', 'shape', 'exact'),
  autoScale: choice('Preview scale: automatic', 'stride', 'auto'),
  fullScale: choice('Preview scale: always full', 'stride', 1),
  controls: { label: 'Show the controls', run: () => panels.show('Controls') },
  inspect: { label: 'Inspect the shader', run: () => panels.show('Inspect') },
  about: { label: 'Show the description', run: () => panels.show('About') },
  focusCode: { label: 'Go to the code', run: () => editing.editor?.focus() },
  diagnostics: { label: 'Copy diagnostics', run: copyDiagnostics },
  settings: { label: 'Settings and shortcuts', shortcut: 'Mod+,', run: opening('settings') },
  help: { label: 'Help', run: () => window.open('help/start.html', '_blank', 'noopener') },
  palette: { label: 'Commands', shortcut: 'Mod+P', run: opening('commands') },
} satisfies Record<string, Command>;

const ALL: Command[] = Object.values(COMMANDS);

export const tooltip = ({ label, shortcut }: Command): string =>
  shortcut ? `${label} (${spell(shortcut)})` : label;

export function runShortcut(event: KeyboardEvent): void {
  const pressed = shortcutOf(event);
  const command = pressed && ALL.find(({ shortcut }) => shortcut === pressed);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command.run();
}
