/** Tells the status bar what the user has done. */
export type Report = (text: string) => void;
