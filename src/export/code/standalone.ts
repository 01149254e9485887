/** The player as one file, beside the app's page. */
export const STANDALONE_PLAYER = 'player.standalone.js';
