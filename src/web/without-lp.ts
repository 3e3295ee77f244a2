/**
 * Stands in for `solver/roll/lp/prove.ts`, which needs HiGHS. A map with too many bonuses for exhaustive search then gets
 * local search alone, and its par is called "best known".
 */
export const proveSteps = async () => undefined;
