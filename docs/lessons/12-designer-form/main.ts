import { Stall } from './stall.js';

export const stall = new Stall();
stall.id = 'program';
document.body.prepend(stall);
