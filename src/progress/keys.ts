export const PROGRESS_VERSION = 1;
export const ANY_VERSION_PREFIX = 'past-the-knee:progress:';

/** One key for each question, so that two tabs never write over each other and damage stays in one place. */
export const ENTRY_PREFIX = `${ANY_VERSION_PREFIX}${PROGRESS_VERSION}:`;

/** Outside the versioned records, so that no export, result code or older copy of the book meets it. */
export const BOOKMARK_KEY = 'past-the-knee:bookmark';

/** The second takes what the first has no room for. Even naming one throws where it is blocked. */
export const STORAGES = ['localStorage', 'sessionStorage'] as const;
