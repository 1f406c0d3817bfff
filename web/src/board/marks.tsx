/** What is drawn over the blocks: the aim, and a suggested move. */

import type { JSX } from "preact";

import { position, step } from "../state/game";
import { isSettled } from "../state/scene";
import { counted } from "../words";
import { type Target, aimed, cursor, groupAt, loadedColor, suggested, suggestedColor } from "./aim";
import { Face, isRound, looks, outline, spoken } from "./faces";
import { layout } from "./layout";

export function Marks(): JSX.Element | null {
  if (!isSettled.value) return null;
  const [aim, suggestion] = [aimed.value, suggested.value];
  return (
    <g class="marks" key={step.value}>
      {suggestion && <Mark name="suggested" target={suggestion} color={suggestedColor.value} />}
      {aim && <Mark name="aimed" target={aim} color={loadedColor.value} />}
      {aim?.block && cursor.value?.isKeyboard && (
        <rect
          class="cursor"
          {...outline(false, 0.05)}
          transform={`translate(${aim.x} ${aim.y})`}
          ref={reveal}
          key={aim.index}
        />
      )}
    </g>
  );
}

function Mark({
  name,
  target,
  color,
}: {
  name: string;
  target: Target;
  color?: number;
}): JSX.Element {
  const follow = name === "suggested" || cursor.value?.isKeyboard ? reveal : undefined;
  if (!target.block) {
    return (
      <g
        class={name}
        transform={`translate(${target.x} ${target.y})`}
        ref={follow}
        key={target.index}
      >
        {!target.isAtTurn && <path class="needle" d="M-.13-.5H.13L0 .45Z" />}
        <g transform={`translate(0 ${target.isAtTurn ? 0 : -0.75}) scale(.6)`}>
          <Face look={looks.value[color ?? 0]} isRound={isRound.value} />
          <rect class="ring" {...outline(isRound.value, 0.03)} />
        </g>
      </g>
    );
  }
  const ids = new Set(groupAt(target)?.ids);
  const places = position.value.blocks.filter(({ id }) => ids.has(id)).map(layout.value.place);
  return (
    <g class={name} ref={name === "suggested" ? reveal : undefined} key={target.index}>
      {places.map(({ x, y }) => (
        <rect class="ring" {...outline(false, -0.02)} transform={`translate(${x} ${y})`} />
      ))}
    </g>
  );
}

/** Scrolls a board that is larger than the stage, and leaves the page where it is. */
function reveal(mark: Element | null): void {
  const frame = mark?.closest(".board");
  if (!mark || !frame) return;
  const [inner, outer] = [mark.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(
    Math.min(0, inner.left - outer.left) || Math.max(0, inner.right - outer.right),
    Math.min(0, inner.top - outer.top) || Math.max(0, inner.bottom - outer.bottom),
  );
}

/** Says what is aimed at: to the eye its worth, and to a screen reader its place too. */
export function AimLabel(): JSX.Element {
  const aim = aimed.value;
  const group = aim && groupAt(aim);
  return (
    <p class="aim-label" aria-live="polite">
      {aim && cursor.value?.isKeyboard && <span class="unseen">{describe(aim)} </span>}
      {group && (
        <span class="worth">{`${counted(group.ids.length, "block")} · +${group.points}`}</span>
      )}
    </p>
  );
}

function describe({ block, index }: Target): string {
  const name = (color: number | undefined): string => {
    const look = looks.value[color ?? -1];
    return look ? spoken(look) : "the end";
  };
  if (block) return `Row ${block.row + 1}, column ${block.col + 1}: ${name(block.color)}.`;
  const { blocks } = position.value;
  return `Gap ${index}, between ${name(blocks[index - 1]?.color)} and ${name(blocks[index]?.color)}.`;
}
