import fc from 'fast-check';

// Every property tries the same cases on every run. A long fuzz tries new ones, and prints its seed if it fails.
const long = Number(process.env.FUZZ_RUNS);
fc.configureGlobal(long ? { numRuns: long } : { seed: 2027 });
