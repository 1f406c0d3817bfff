import { useSignal } from "@preact/signals";
import { isTathamId } from "matchfall";
import type { JSX } from "preact";

import { type Kind, isShooting, puzzleOf, textsOf } from "../kinds";
import { KindPicker } from "../panels/header";
import { puzzle, start } from "../state/game";
import { Dialog, dialog } from "./dialog";

/** Far more than the largest puzzle takes. A text box that held megabytes would freeze the page. */
const MOST_CHARACTERS = 200_000;

const ROW_HELP = "Letters, words or emoji: ABBA, or red blue blue red.";
const HELP: Record<Kind, string> = {
  grid: "A row a line, top first, with . for an empty cell. Or a Tatham game ID or save file.",
  row: ROW_HELP,
  insert: ROW_HELP,
  zuma: ROW_HELP,
};

export function PasteDialog(): JSX.Element {
  const current = textsOf(puzzle.value);
  const kind = useSignal(puzzle.value.kind);
  const blocks = useSignal(dialog.value?.text?.slice(0, MOST_CHARACTERS + 1) ?? current.blocks);
  const hand = useSignal(current.hand ?? "");

  const submit = (): void => {
    if (blocks.value.length > MOST_CHARACTERS || hand.value.length > MOST_CHARACTERS) {
      throw new Error("this text is too long for the page; the matchfall command takes more");
    }
    if (!blocks.value.trim()) throw new Error("there is no puzzle here");
    start(puzzleOf(isTathamId(blocks.value) ? "grid" : kind.value, blocks.value, hand.value));
  };
  const plain = {
    maxLength: MOST_CHARACTERS + 1,
    spellcheck: false,
    autocapitalize: "off",
  } as const;
  return (
    <Dialog title="Paste a puzzle" action="Play it" onSubmit={submit}>
      <KindPicker current={kind.value} onPick={(picked) => (kind.value = picked)} />
      <label class="field">
        Puzzle
        <textarea
          {...plain}
          autofocus
          rows={kind.value === "grid" ? 10 : 3}
          value={blocks.value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => (blocks.value = event.currentTarget.value)}
        />
      </label>
      <p>{HELP[kind.value]}</p>
      {isShooting(kind.value) && (
        <label class="field">
          {kind.value === "zuma" ? "Hand" : "Colors to insert, if not the row's own"}
          <input
            {...plain}
            required={kind.value === "zuma"}
            value={hand.value}
            onInput={(event) => (hand.value = event.currentTarget.value)}
          />
        </label>
      )}
    </Dialog>
  );
}
