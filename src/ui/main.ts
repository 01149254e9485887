import './theme.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { connect } from './state/editing.svelte.ts';
import { workspace } from './state/workspace.svelte.ts';

// Importing the state has already started the engine's worker; the sketch is found while it loads.
connect();
void workspace.start();
mount(App, { target: document.body });
