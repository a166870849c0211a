/** The Undo scope of importing a history's CSV. */
export const IMPORTS_SCOPE = 'history/imports';
