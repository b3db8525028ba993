// The names by which the build, the page and an exported page find each other's parts.

/** Beside the served app: the whole app as one script. */
export const APP_FILE = 'one-file.js';
/** How that script starts. Its licences follow, up to the end of the comment. */
export const APP_START = '/*! Phish Tank\n\n';

/** The ids of an exported page's two script elements. */
export const CONTENTS_ID = 'phish-tank-contents';
export const APP_ID = 'phish-tank-app';
