// Checks that repeat for every widget or saved link take a sample in `npm test`, and go all the way in the sweep.
// The sweep runs each test file that imports this one.
const isSweep = process.env.SWEEP === '1';
const ONE_IN = 8;

/** How many cases of a property to try. The sample is the first of the sweep's. */
export const casesOf = (all) => (isSweep ? all : Math.ceil(all / ONE_IN));

export const sampleOf = (items) => items.filter((_, index) => isSweep || index % ONE_IN === 0);

/** For checks that are too slow for such a sample: the first alone. */
export const fewOf = (items) => (isSweep ? items : items.slice(0, 1));

/** For a test of many seconds, where quicker ones beside it cover the same code. */
export const inSweep = (test) => (isSweep ? test : () => {});
