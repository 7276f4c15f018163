// What the game loads on first use, each under the name of the action that opens it.
export { showAbout as about } from './about/wiring.js';
export { confirmLoss as confirm, openFile, showLevels as loadLevel } from './levels/wiring.js';
export { showMenu as menu } from './menu/wiring.js';
export { showSaves as saves } from './saves/wiring.js';
export { showSettings as settings } from './settings/wiring.js';
export { showWinners as winners } from './winners/wiring.js';
