import { Stall } from './stall.js';

export const stall = new Stall();
stall.show();
