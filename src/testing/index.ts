export { SignalSpy } from './signal-spy.js';
