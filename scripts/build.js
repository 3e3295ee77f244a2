// Bundles the executable, the library and the solver's worker into dist/; with --bench, the benchmarks too.
// dist/ needs nothing from node_modules: it starts faster, and a global install from git can lose packages on the way.
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

async function bundle(outdir, entryPoints) {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    external: ["react-devtools-core"],
    // Under DEV=true Ink would ask for React's developer tools.
    define: {
      "process.env.NODE_ENV": '"production"',
      "process.env.DEV": '"false"',
      ROLLCODE_VERSION: JSON.stringify(version),
    },
    // Bundled CommonJS packages still call require() for Node's own modules.
    banner: {
      js: 'import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);',
    },
    logLevel: "warning",
  });
  copyFileSync("node_modules/highs/build/highs.wasm", `${outdir}/highs.wasm`);
  return Object.keys(metafile.inputs);
}

function licencesOf(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return [...packages].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  });
}

const inputs = await bundle("dist", { main: "src/main.ts", index: "src/index.ts", worker: "src/solver/worker.ts" });
writeFileSync("dist/THIRD-PARTY-LICENCES.txt", licencesOf(inputs).join("\n\n"));
chmodSync("dist/main.js", 0o755);

if (process.argv.includes("--bench")) await bundle(".cache/bench", ["test/bench/main.ts"]);
