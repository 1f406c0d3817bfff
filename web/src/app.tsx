import type { JSX } from "preact";

import { Board } from "./board/board";
import { Dialogs } from "./dialogs/dialogs";
import { CoachPanel } from "./panels/coach";
import { Ending } from "./panels/ending";
import { Hand } from "./panels/hand";
import { Header, PuzzleButtons } from "./panels/header";
import { Scoreboard } from "./panels/scoreboard";
import { Timeline } from "./panels/timeline";

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <Scoreboard />
        <section class="stage">
          <Board />
          <Hand />
          <Ending />
        </section>
        <Timeline />
        <CoachPanel />
        <PuzzleButtons />
      </main>
      <Dialogs />
    </>
  );
}
