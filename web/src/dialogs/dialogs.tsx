import type { JSX } from "preact";

import { DealDialog } from "./deal";
import { dialog } from "./dialog";
import { HelpDialog } from "./help";
import { OptionsDialog } from "./options";
import { PaintDialog } from "./paint";
import { PasteDialog } from "./paste";

const DIALOGS = {
  deal: DealDialog,
  paste: PasteDialog,
  paint: PaintDialog,
  options: OptionsDialog,
  help: HelpDialog,
};

export function Dialogs(): JSX.Element | null {
  if (!dialog.value) return null;
  const Open = DIALOGS[dialog.value.name];
  return <Open />;
}
