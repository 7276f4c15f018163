// Runs after a program that has a page to itself, and puts the inspector beside it.
import { attachInspector } from '../playground/frame/inspect.js';
import { byId } from './by-id.js';

attachInspector();
byId('restart').addEventListener('click', () => location.reload());
