// The page that a phone loads. It comes over plain HTTP, so it may use nothing that needs a secure context.
import '../../ui/tokens.css';
import '../../ui/tones.css';
import '../../ui/base.css';
import './page.css';
import { mount } from 'svelte';
import PhonePage from './PhonePage.svelte';

mount(PhonePage, { target: document.body });
