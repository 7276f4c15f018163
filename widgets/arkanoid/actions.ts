// Every command of the game. Its button, its menu item, its keys and its line in About come from here.
import { Action, BaseObject, pathIcon } from 'slotkit';
import type { Game } from './engine/game.js';
import type { ArkanoidStatus } from './state.js';
import type { GameTr, PlainKey } from './view/strings.js';

/** Outlines on a square of 24. */
const ICONS: Partial<Record<string, string>> = {
  pause: 'M8 5v14M16 5v14',
  resume: 'M7 4l13 8-13 8z',
  fire: 'M12 2v5M12 17v5M2 12h5M17 12h5M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0',
  restart: 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5',
  reload: 'M6 3h8l5 5v13H6zM12.5 9v8M9.5 14l3 3 3-3',
  loadLevel: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  newGame: 'M4 15a5 5 0 1 0 10 0a5 5 0 1 0-10 0M8 7l4-4M14 10l7-7M17 16l4-4',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12',
  silence: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

const icon = (name: string): SVGElement | null => (ICONS[name] ? pathIcon(ICONS[name]) : null);

abstract class ActionSet extends BaseObject {
  constructor(
    protected readonly tr: GameTr,
    parent: BaseObject,
  ) {
    super(parent);
  }

  /** `name` is also the key of its text and its icon. Its keys work only on the field. */
  protected add(name: PlainKey, ...keys: string[]): Action {
    const action = new Action(() => this.tr(name), this);
    action.objectName = `${name}Action`;
    action.setIcon(icon(name));
    action.setShortcuts(keys);
    action.setShortcutContext('WidgetWithChildren');
    return action;
  }
}

/** The commands within a level. The editor's play-test has a set of its own. */
export class PlayActions extends ActionSet {
  static override className = 'PlayActions';

  readonly left = this.add('left', 'Left', 'A');
  readonly right = this.add('right', 'Right', 'D');
  readonly launch = this.add('launch', 'Space', 'Enter');
  readonly fire = this.add('fire', 'F', 'W', 'Up');
  readonly pause = this.add('pause', 'P', 'Esc');

  constructor(tr: GameTr, parent: BaseObject) {
    super(tr, parent);
    this.pause.setStatusTip(() => tr('pauseOrResume'));
  }

  /** With nothing to pause, Escape is the page's, which may close a dialog around the game. */
  showStatus(status: ArkanoidStatus): void {
    const name = status === 'paused' ? 'resume' : 'pause';
    this.pause.setText(() => this.tr(name));
    this.pause.setIcon(icon(name));
    this.pause.setEnabled(status === 'playing' || status === 'paused');
  }

  showWeapon({ activePrizes }: Game): void {
    this.fire.setEnabled(activePrizes.traits.weapon !== null);
  }
}

export class GameActions extends ActionSet {
  static override className = 'GameActions';

  readonly sound = this.add('sound', 'M');
  readonly menu = this.add('menu');
  readonly restart = this.add('restart');
  readonly retry = this.add('retry');
  readonly reload = this.add('reload');
  readonly loadLevel = this.add('loadLevel');
  readonly newGame = this.add('newGame');
  readonly playAgain = this.add('playAgain');
  readonly continueFrom = new Action(this);
  readonly saves = this.add('saves');
  readonly openFile = this.add('openFile');
  readonly skip = this.add('skip');
  readonly solidFill = this.add('solidFill');
  readonly mainLevels = this.add('mainLevels');
  readonly editor = this.add('editor');
  readonly winners = this.add('winners');
  readonly settings = this.add('settings');
  readonly about = this.add('about');

  constructor(tr: GameTr, parent: BaseObject) {
    super(tr, parent);
    this.sound.setCheckable(true);
    this.showOffer(0);
  }

  showAudible(isAudible: boolean): void {
    this.sound.setChecked(isAudible);
    this.sound.setIcon(icon(isAudible ? 'sound' : 'silence'));
  }

  /** `level` is where an earlier game can go on from, or 0. */
  showOffer(level: number): void {
    this.continueFrom.setText(() => this.tr('continueFrom', { level }));
    this.continueFrom.setVisible(level > 0);
  }
}
