export { UndoCommand } from './undo-command.js';
export { UndoStack } from './undo-stack.js';
