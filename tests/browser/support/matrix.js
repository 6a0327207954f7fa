/** Whether this is `scripts/test release`. */
export const IS_FULL_MATRIX = process.env.TEST_MATRIX === "full";

/** Returns `cases`, followed in the full matrix by `releaseCases`. */
export const selectCases = (cases, releaseCases) => (IS_FULL_MATRIX ? [...cases, ...releaseCases] : cases);

/** Returns all of `cases` in the full matrix. Otherwise successive values of `index` get successive cases. */
export const rotateCases = (cases, index) => (IS_FULL_MATRIX ? cases : [cases[index % cases.length]]);
