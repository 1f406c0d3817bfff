/** The blocks on the board. Each keeps its element through the game, and CSS moves it. */

import type { Block } from "matchfall";
import { Component, type JSX } from "preact";

import { scene } from "../state/scene";
import { Face, type Look, isRound, looks } from "./faces";
import { type Point, layout } from "./layout";

const SPARKS = [20, 110, 200, 290];

export function Tiles(): JSX.Element {
  const { standing, vanishing } = scene.value;
  const tile = (block: Block, isVanishing: boolean): JSX.Element => (
    <Tile
      key={block.id}
      {...layout.value.place(block)}
      look={looks.value[block.color]}
      isRound={isRound.value}
      isVanishing={isVanishing}
    />
  );
  // In a steady order, since an element that moves in the document loses its transition.
  const tiles = [
    ...standing.map((block) => tile(block, false)),
    ...vanishing.map((block) => tile(block, true)),
  ];
  return (
    <g class={vanishing.length > 0 ? "tiles making-way" : "tiles"}>
      {tiles.sort((a, b) => Number(a.key) - Number(b.key))}
    </g>
  );
}

interface TileProps extends Point {
  look: Look | undefined;
  isRound: boolean;
  isVanishing: boolean;
}

class Tile extends Component<TileProps> {
  /** A move leaves most of a large board as it was. */
  override shouldComponentUpdate(next: TileProps): boolean {
    return (Object.keys(next) as (keyof TileProps)[]).some((key) => next[key] !== this.props[key]);
  }

  override render({ x, y, look, isRound, isVanishing }: TileProps): JSX.Element {
    return (
      <g class={isVanishing ? "vanishing" : "tile"} style={{ translate: `${x}px ${y}px` }}>
        <g class="face">
          <Face look={look} isRound={isRound} />
        </g>
        {isVanishing &&
          SPARKS.map((angle) => (
            <circle
              key={angle}
              class="spark"
              r=".09"
              fill={look?.css}
              style={{ rotate: `${angle + 47 * x + 29 * y}deg` }}
            />
          ))}
      </g>
    );
  }
}
