/**
 * For each editor that is open in a view, the function that gives its text to the model. An action
 * calls them first, so that Save stores what the user sees.
 */
export const openEdits = new Set<() => void>();
