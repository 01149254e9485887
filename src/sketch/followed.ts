// What `marchpane FILE` and its page agree on.

/** The path of the file's stream, and the name of the `meta` element that tells the page of it. */
export const FOLLOWED = 'followed-file';

export type FileNews = { name: string } & ({ text: string } | { fault: string });
