// The commands that come with the features. Those with a key are the plain game's.
import type { Action, BaseObject } from 'slotkit';
import { createActions } from '../actions.js';
import type { FeatureTr } from './view/strings.js';

const COMMANDS = {
  noGuess: { isCheckable: true },
  overlay: { isCheckable: true },
  playOrdinary: {},
  goBack: {},
  replay: {},
  records: {},
  openFile: {},
  paste: {},
  importRecords: {},
  exportRecords: {},
  saveText: {},
  saveMbf: {},
  saveRawvf: {},
  copySnippet: {},
  copyLink: {},
};

/** The commands that hand the board on, and all that the files feature carries out. */
export const GIVING_OUT = ['saveText', 'saveMbf', 'saveRawvf', 'copySnippet', 'copyLink'] as const;
export const FILE_COMMANDS = [
  ...GIVING_OUT,
  'openFile',
  'paste',
  'importRecords',
  'exportRecords',
] as const;

export type FeatureActions = Record<keyof typeof COMMANDS, Action>;

export const createFeatureActions = (tr: FeatureTr, parent: BaseObject): FeatureActions =>
  createActions(COMMANDS, tr, parent);
