/** The frame and the fields that the dialogs share. */

import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../panels/button";
import { explain } from "../words";

export type DialogName = "deal" | "paste" | "paint" | "options" | "help";

/** The open dialog, with any text that was pasted onto the page. */
export const dialog = signal<{ name: DialogName; text?: string } | undefined>(undefined);

interface DialogProps {
  title: string;
  action?: string;
  /** If it throws, the dialog stays open and shows why. */
  onSubmit?: () => unknown;
  children: ComponentChildren;
}

export function Dialog({ title, action = "Done", onSubmit, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const complaint = useSignal("");
  useLayoutEffect(() => element.current?.showModal(), []);

  const close = (): void => {
    // Closing it first gives the focus back to the button that opened it.
    element.current?.close();
    dialog.value = undefined;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      onSubmit?.();
      close();
    } catch (error) {
      complaint.value = explain(error);
    }
  };
  return (
    <dialog ref={element} aria-label={title} onCancel={close}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        {complaint.value && (
          <p class="warning" role="alert">
            {complaint.value}
          </p>
        )}
        <button class="button primary">{action}</button>
        <Button look="bare" icon="close" label="Close" onClick={close} />
      </form>
    </dialog>
  );
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => unknown;
}

export function Choice<Value>({
  label,
  value,
  onChange,
  choices,
}: FieldProps<Value> & { choices: [Value, string][] }): JSX.Element {
  const pick = (index: number): void => {
    if (choices[index]) onChange(choices[index][0]);
  };
  return (
    <label class="field">
      {label}
      <select onChange={(event) => pick(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, name]) => (
          <option key={name} selected={choice === value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Reports only whole numbers within its range; the browser refuses to submit any other. */
export function Count({
  label,
  value,
  onChange,
  range: [min, max],
}: FieldProps<number> & { range: [number, number] }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={min}
        max={max}
        defaultValue={value}
        onInput={({ currentTarget }) =>
          currentTarget.validity.valid && onChange(currentTarget.valueAsNumber)
        }
      />
    </label>
  );
}
