import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "./licences.js";

/** HiGHS is larger than all the rest of the page together. */
const withoutHighs = {
  name: "without-highs",
  setup: (bundler) =>
    bundler.onResolve({ filter: /lp\/prove\.js$/ }, () => ({ path: resolve("src/web/without-lp.ts") })),
};

async function bundle(entry, define = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir: "page",
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    format: "iife",
    target: "es2022",
    jsx: "automatic",
    legalComments: "none",
    loader: { ".png": "dataurl" },
    // The package has the picture, but does not list it among its exports.
    alias: { "blockly/media/sprites.png": "./node_modules/blockly/media/sprites.png" },
    define: { "process.env.NODE_ENV": '"production"', ...define },
    plugins: [withoutHighs],
    logLevel: "warning",
  });
  const textOf = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text;
  return { script: textOf(".js"), style: textOf(".css"), inputs: Object.keys(metafile.inputs) };
}

/** Bundles the parts that `rollcode web` puts into one file. */
export async function buildPage(folder) {
  const worker = await bundle("src/web/worker.ts");
  const page = await bundle("src/web/main.tsx", { WORKER_SCRIPT: JSON.stringify(worker.script) });
  mkdirSync(folder, { recursive: true });
  // esbuild keeps `</script` out of a script, but the start of an HTML comment would upset a browser too.
  writeFileSync(`${folder}/page.js`, page.script.replaceAll("<!--", "\\x3c!--"));
  writeFileSync(`${folder}/page.css`, page.style);
  writeFileSync(`${folder}/licences.txt`, licenceNotices([...worker.inputs, ...page.inputs]));
}
