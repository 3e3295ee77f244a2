import { KeyboardNavigation } from "@blockly/keyboard-navigation";
import * as Blockly from "blockly/core";
import sprites from "blockly/media/sprites.png";
import * as english from "blockly/msg/en";
import { FUNCTION_NAMES } from "../../language/ast.js";
import { defineBlocks } from "./definitions.js";
import { LanguageLimits } from "./limits.js";
import { DEFINES, PLAIN_CALL } from "./shapes.js";

/** In less room than this the blocks are drawn smaller, so that the toolbox leaves the program its share. */
const NARROW = 460;

/** What these offer would be lost in the text, would lead away from the page, or is done for both editors at once. */
const UNWANTED_MENU_ITEMS = [
  "blockComment",
  "blockInline",
  "blockHelp",
  "blockDisable",
  "blockCollapseExpand",
  "undoWorkspace",
  "redoWorkspace",
];

/** Blockly starts the browser's audio even with its sounds off, and that holds the page up for a fifth of a second. */
function withoutAudio<T>(work: () => T): T {
  const { AudioContext } = window;
  Object.assign(window, { AudioContext: undefined });
  try {
    return work();
  } finally {
    Object.assign(window, { AudioContext });
  }
}

/** Sets Blockly up in an element. This can be done only once. */
export function inject(element: HTMLElement): Blockly.WorkspaceSvg {
  Blockly.setLocale(english as unknown as Record<string, string>);
  defineBlocks();
  for (const item of UNWANTED_MENU_ITEMS) Blockly.ContextMenuRegistry.registry.unregister(item);
  KeyboardNavigation.registerKeyboardNavigationStyles();
  KeyboardNavigation.registerFlyoutCursor();
  Blockly.Scrollbar.scrollbarThickness = 12;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isNarrow = element.clientWidth < NARROW;
  const options: Blockly.BlocklyOptions = {
    renderer: "zelos",
    theme: Blockly.Theme.defineTheme("rollcode", {
      name: "rollcode",
      base: Blockly.Themes.Classic,
      startHats: true,
      fontStyle: { family: getComputedStyle(element).fontFamily, weight: "bold", size: 13 },
      componentStyles: { flyoutBackgroundColour: "#eceef7", flyoutOpacity: 1, scrollbarColour: "#b9bed3" },
    }),
    toolbox: { kind: "flyoutToolbox", contents: [{ kind: "block", type: "Up" }] },
    // Blockly adds a file's name to this, which the # makes harmless. So every icon is this one picture, from no server.
    media: `${sprites}#`,
    sounds: false,
    trashcan: true,
    maxTrashcanContents: 0,
    collapse: false,
    comments: false,
    disable: false,
    maxInstances: Object.fromEntries([PLAIN_CALL, ...FUNCTION_NAMES].map((name) => [DEFINES + name, 1])),
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { startScale: rem / (isNarrow ? 25 : 21), pinch: true, minScale: 0.4, maxScale: 2 },
    plugins: { connectionChecker: LanguageLimits },
  };
  const workspace = withoutAudio(() => Blockly.inject(element, options));
  new KeyboardNavigation(workspace);
  return workspace;
}
