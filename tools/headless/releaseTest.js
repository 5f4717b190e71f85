/** Whether this is `npm run test:release`, which adds the tests for which CI has no time. */
export const isRelease = Boolean(process.env.WELKIN_RELEASE);

export const releaseTest = isRelease ? test : test.skip;
