import type { FileType } from '../file-type.js';

const script: FileType = {
  open: async (name, file) => ({ [name]: await file.text() }),
};

export default script;
