/** Whether `npm test -- --long` asked for the larger samples. */
export const IS_LONG = Boolean(process.env.LONG_TESTS);
