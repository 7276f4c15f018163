/**
 * The ids that lessons had in version 0.1, by their ids now. Work and progress are still stored
 * under these, and the addresses that were shared with them lead on to today's.
 */
export const FORMER_IDS: Readonly<Record<string, string | undefined>> = {
  'course/08-painting': 'course/painting',
  'course/09-main-window': 'course/main-window',
  'course/10-model-and-view': 'course/model-and-view',
  'course/11-undo': 'course/undo',
  'course/12-designer-form': 'course/designer-form',
  'course/13-drop-in-element': 'course/drop-in-element',
  'course/14-mine-game': 'course/08-mine-game',
};

/** The name under which a program's work and progress are stored. */
export const storedIdOf = (id: string): string => FORMER_IDS[id] ?? id;
