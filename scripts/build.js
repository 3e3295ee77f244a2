// Bundles the executable, the library and the solver's worker into dist/; with --bench, the benchmarks too.
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

const shared = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // HiGHS finds its WebAssembly beside its own file; Ink asks for the dev tools only under DEV=true.
  external: ["highs", "react-devtools-core"],
  define: { "process.env.NODE_ENV": '"production"', ROLLCODE_VERSION: JSON.stringify(version) },
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);',
  },
  logLevel: "warning",
};

rmSync("dist", { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: { main: "src/main.ts", index: "src/index.ts", worker: "src/solver/worker.ts" },
  outdir: "dist",
  minifyWhitespace: true,
  minifySyntax: true,
});
chmodSync("dist/main.js", 0o755);

if (process.argv.includes("--bench")) {
  await build({ ...shared, entryPoints: ["test/bench/main.ts"], outdir: ".cache/bench" });
}
