import { createRoot } from "react-dom/client";
import { decodeCourse, PAGE_DATA_ID } from "../course/page-data.js";
import { CODE_STYLE } from "../picture/code.js";
import { spokenLog } from "./announcer.js";
import { App } from "./app.js";
import { Desk, DeskContext } from "./desk.js";
import "./styles/base.css";
import "./styles/level-map.css";
import "./styles/level.css";
import "./styles/editors.css";
import "./styles/dialogs.css";

const desk = new Desk(decodeCourse(document.getElementById(PAGE_DATA_ID)?.textContent ?? "[]"));
spokenLog();
createRoot(document.getElementById("app") as HTMLElement).render(
  <DeskContext value={desk}>
    <style>{CODE_STYLE}</style>
    <App />
  </DeskContext>,
);
