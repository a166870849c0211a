import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/inter/wght.css';
import './ui/fonts.css';
import './ui/tokens.css';
import './ui/tones.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './shell/App.svelte';

mount(App, { target: document.body });
