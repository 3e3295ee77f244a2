// The teacher's commands load as one. Apart, they would cut the code that the game shares with them into many more files.
export { grade } from "./grade.js";
export { handin } from "./handin.js";
export { web } from "./web.js";
export { worksheet } from "./worksheet.js";
