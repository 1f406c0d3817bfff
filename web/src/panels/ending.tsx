/** The card that ends a game. */

import { bestInsertion } from "matchfall";
import type { JSX } from "preact";

import { KINDS } from "../kinds";
import { deal } from "../state/dealer";
import { position, puzzle, step, undo } from "../state/game";
import { isSettled } from "../state/scene";
import { counted } from "../words";
import { Button } from "./button";

const CONFETTI = Array.from({ length: 28 }, (_, index) => index);

export function Ending(): JSX.Element | null {
  if (!position.value.over || !isSettled.value) return null;
  const { isWin, title, detail } = verdict();
  return (
    <div class={position.value.blocks.length === 0 ? "ending cleared" : "ending"} role="alert">
      {isWin &&
        CONFETTI.map((piece) => <i key={piece} class="confetti" style={{ "--piece": piece }} />)}
      <div>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {isWin || step.value === 0 ? (
        <Button
          look="primary"
          icon="deal"
          label="Next puzzle"
          onClick={() => deal(puzzle.value.kind)}
        />
      ) : (
        <Button icon="undo" label="Take it back" onClick={undo} />
      )}
    </div>
  );
}

function verdict(): { isWin: boolean; title: string; detail: string } {
  const [game, { blocks, score }] = [puzzle.value, position.value];
  if (game.kind === "insert" && step.value > 0) {
    const best = bestInsertion(game.row, { palette: game.palette }).removed;
    const removed = `That removed ${counted(score, "block")}.`;
    if (score < best)
      return {
        isWin: false,
        title: "There is better",
        detail: `${removed} The best removes ${best}.`,
      };
    return {
      isWin: true,
      title: blocks.length === 0 ? "Cleared!" : "The best there is!",
      detail: removed,
    };
  }
  const moves = counted(step.value, KINDS[game.kind].move);
  if (blocks.length > 0) {
    return {
      isWin: false,
      title: "No moves left",
      detail: `${counted(blocks.length, "block")} left after ${moves}.`,
    };
  }
  const detail = game.kind === "zuma" ? `In ${moves}.` : `${counted(score, "point")} in ${moves}.`;
  return { isWin: true, title: "Cleared!", detail };
}
