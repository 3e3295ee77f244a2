export { check } from "../check.js";
export { run } from "../run.js";
export { solve } from "../solve.js";
