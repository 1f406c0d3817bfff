/** Buttons with icons. */

import type { JSX } from "preact";

/** Strokes in a box of 24 by 24. */
const ICONS = {
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  restart: "M6 5v14M19 5v14l-9-7z",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  hint: "M10 21h4M9 17v-2a6.5 6.5 0 1 1 6 0v2z",
  solve: "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  deal: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  paint: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  options: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4v6M8 14v6",
  help: "M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 20v.1",
  close: "M6 6l12 12M18 6L6 18",
};

interface ButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => unknown;
  /** `bare` shows the icon alone. */
  look?: "plain" | "bare" | "primary";
  /** Such a button keeps the keyboard's focus, which a disabled one would drop. */
  isIdle?: boolean;
}

export function Button({
  icon,
  label,
  onClick,
  look = "plain",
  isIdle = false,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={look === "bare" ? label : undefined}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      <span class={look === "bare" ? "unseen" : undefined}>{label}</span>
    </button>
  );
}
