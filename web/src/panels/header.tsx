/** Choosing a puzzle. */

import type { JSX } from "preact";

import { type DialogName, dialog } from "../dialogs/dialog";
import { ALL_KINDS, KINDS, type Kind } from "../kinds";
import { share } from "../state/address";
import { deal } from "../state/dealer";
import { puzzle } from "../state/game";
import { Button } from "./button";

const open = (name: DialogName) => () => (dialog.value = { name });

export function Header(): JSX.Element {
  const current = puzzle.value.kind;
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        matchfall
      </h1>
      <KindPicker current={current} onPick={(kind) => kind !== current && deal(kind)} />
      <div class="corner">
        <Button look="bare" icon="options" label="Options" onClick={open("options")} />
        <Button look="bare" icon="help" label="Help" onClick={open("help")} />
      </div>
    </header>
  );
}

export function KindPicker({
  current,
  onPick,
}: {
  current: Kind;
  onPick: (kind: Kind) => unknown;
}): JSX.Element {
  return (
    <div class="kinds" role="group" aria-label="Puzzle">
      {ALL_KINDS.map((kind) => (
        <button
          type="button"
          key={kind}
          aria-pressed={kind === current}
          onClick={() => onPick(kind)}
        >
          {KINDS[kind].title}
        </button>
      ))}
    </div>
  );
}

export function PuzzleButtons(): JSX.Element {
  return (
    <section class="puzzle-buttons">
      <Button icon="deal" label="Deal" onClick={open("deal")} />
      <Button icon="paste" label="Paste" onClick={open("paste")} />
      <Button icon="paint" label="Paint" onClick={open("paint")} />
      <Button icon="share" label="Share" onClick={share} />
    </section>
  );
}
