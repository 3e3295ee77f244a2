import { gameOf } from "../../games/index.js";
import { colourOf, type GameName, type Grid, Tile } from "../../grid/map.js";
import { typeOfTile } from "../../grid/notation.js";
import { groundAt, isLit, type Scene } from "../../shell/scene.js";
import type { Cell } from "./cells.js";
import { PALETTE, TILE_COLOURS } from "./theme.js";

/** By the sides joined: up is 1, right 2, down 4 and left 8. */
const LINES = " ╵╶╰╷│╭├╴╯─┴╮┤┬┼";
const ARROWS = "↑→↓←";
const JOINED_RIGHT = 2;

export function floorColour({ width }: Pick<Grid, "width">, tile: number): string {
  return (Math.floor(tile / width) + (tile % width)) % 2 === 0 ? PALETTE.floor : PALETTE.floorAlternate;
}

export function tileCell(kind: number, game: GameName, floor: string = PALETTE.floor): Cell {
  const text = `${typeOfTile(gameOf({ game }).notations[0], kind)?.glyph ?? " "} `;
  const colour = colourOf(kind);
  if (colour) return { text, colour: PALETTE.ink, ground: TILE_COLOURS[colour] };
  switch (kind) {
    case Tile.Wall:
      return { text: "██", colour: PALETTE.wall, ground: PALETTE.wall };
    case Tile.Bonus:
      return { text, colour: PALETTE.bonus, ground: floor };
    case Tile.Goal:
      return { text, colour: PALETTE.ink, ground: PALETTE.goal };
    case Tile.Start:
      return { text, colour: PALETTE.player, ground: PALETTE.playerGround };
    default:
      return { text, colour: PALETTE.trail, ground: floor };
  }
}

export function sceneCell(scene: Scene, tile: number): Cell {
  const { map, state, trail, trailUntil } = scene;
  const kind = groundAt(scene, tile);
  const cell = tileCell(kind, map.game, floorColour(map, tile));
  if (isLit(scene, tile) && tile !== state.tile && kind !== Tile.Goal) {
    const isCrest = scene.lit?.distance[tile] === scene.lit?.radius;
    return { ...cell, text: kind === Tile.Floor ? "· " : cell.text, ground: isCrest ? PALETTE.wave : PALETTE.lit };
  }
  if (tile === state.tile) {
    // On a colour or the goal, that tile still shows beside the player.
    const player = tileCell(Tile.Start, map.game);
    return kind === Tile.Floor ? player : { ...cell, text: player.text[0] + cell.text[0] };
  }
  const links = trail?.linksAt(tile, trailUntil);
  if (!trail || !links) return cell;
  const isStraight = links === 0b0101 || links === 0b1010;
  const arrow = isStraight && trail.arrows[tile] ? ARROWS[trail.arrows[tile] - 1] : undefined;
  return { ...cell, text: joinedText(links, kind === Tile.Floor ? arrow : cell.text[0]) };
}

/** A cell's text where a line runs through it, with `glyph` in place of the line's own. */
export function joinedText(links: number, glyph = LINES[links]): string {
  return glyph + (links & JOINED_RIGHT ? "─" : " ");
}
