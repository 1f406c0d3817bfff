import { useSignal } from "@preact/signals";
import type { Goal, RuleOptions, Rules } from "matchfall";
import type { JSX } from "preact";

import { isShooting } from "../kinds";
import { puzzle, start } from "../state/game";
import { GOALS, SECONDS, THEMES, goal, seconds, theme } from "../state/settings";
import { counted } from "../words";
import { Choice, Dialog } from "./dialog";

const GOAL_NAMES: Record<Goal, string> = {
  clear: "The fewest blocks left",
  clicks: "The fewest clicks (rows)",
  score: "The highest score",
};
const THEME_NAMES = { system: "As the system", light: "Light", dark: "Dark" };
const SCORINGS: [Rules | undefined, string][] = [
  [undefined, "The puzzle's own"],
  ["samegame", "SameGame"],
  ["tatham", "Tatham"],
  ["popstar", "PopStar"],
  ["blocks", "Blocks"],
];
const GROUP_SIZES: [number | undefined, string][] = [
  [undefined, "The scoring's own"],
  ...[1, 2, 3, 4, 5].map((size): [number, string] => [size, counted(size, "block")]),
];

export function OptionsDialog(): JSX.Element {
  const current = puzzle.value as RuleOptions;
  const [rules, minGroup] = [useSignal(current.rules), useSignal(current.minGroup)];
  const hasChanged = rules.value !== current.rules || minGroup.value !== current.minGroup;
  const restart = (): void => {
    const changes: RuleOptions = { rules: rules.value, minGroup: minGroup.value };
    if (hasChanged) start({ ...puzzle.value, ...changes });
  };
  return (
    <Dialog
      title="Options"
      action={hasChanged ? "Restart with these rules" : "Done"}
      onSubmit={restart}
    >
      <div class="fields wide">
        <Choice
          label="Solve for"
          value={goal.value}
          choices={GOALS.map((goal) => [goal, GOAL_NAMES[goal]])}
          onChange={(value) => (goal.value = value)}
        />
        <Choice
          label="Search time"
          value={seconds.value}
          choices={SECONDS.map((time) => [time, counted(time, "second")])}
          onChange={(value) => (seconds.value = value)}
        />
        {!isShooting(puzzle.value.kind) && (
          <>
            <Choice
              label="Scoring"
              value={rules.value}
              choices={SCORINGS}
              onChange={(value) => (rules.value = value)}
            />
            <Choice
              label="Smallest group"
              value={minGroup.value}
              choices={GROUP_SIZES}
              onChange={(value) => (minGroup.value = value)}
            />
          </>
        )}
        <Choice
          label="Theme"
          value={theme.value}
          choices={THEMES.map((name) => [name, THEME_NAMES[name]])}
          onChange={(value) => (theme.value = value)}
        />
      </div>
    </Dialog>
  );
}
