import { readFileSync } from "node:fs";
import { packagePath } from "../base/package-root.js";
import type { Course } from "../course/course.js";
import { encodeCourse, PAGE_DATA_ID } from "../course/page-data.js";
import { hex, PIECE_COLOURS } from "../picture/looks.js";

/** The page may run what is in it, and may fetch nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:";
const ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="${hex(PIECE_COLOURS.player)}"/></svg>`,
)}`;

const built = (name: string) => readFileSync(packagePath("dist", "web", name), "utf8");

/** The rolling game as one HTML file. Nothing of a map reaches it but as JSON in which no `<` is left. */
export function pageWith(course: Course): string {
  const data = encodeCourse(course).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rollcode</title>
<link rel="icon" href="${ICON}">
<style>${built("page.css")}</style>
</head>
<body>
<div id="app"><noscript>Rollcode needs JavaScript. Open this file in a browser that allows it.</noscript></div>
<script type="application/json" id="${PAGE_DATA_ID}">${data}</script>
<script>${built("page.js")}</script>
<script type="text/plain" id="licences">${built("licences.txt")}</script>
</body>
</html>
`;
}
