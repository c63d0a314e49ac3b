// Controls that the site's tools share.

/** @import { ComponentChildren } from "preact" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { checkPersistence, isPersistent } from "../shared/storage/persistence.js";
import { failedWrites } from "../shared/storage/writes.js";
import { Button } from "../shared/ui/parts.jsx";
import { watch } from "../shared/ui/watch.js";
import { createFilePicker } from "../shared/util/transfer.js";

/** A button that asks for files. @param {{ onPick: (files: File[]) => void, multiple?: boolean, folder?: boolean, children: ComponentChildren }} props */
export function FileButton({ onPick, multiple = false, folder = false, children }) {
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const latest = useRef({ onPick, picker: /** @type {HTMLInputElement | undefined} */ (undefined) });
  latest.current.onPick = onPick;
  useLayoutEffect(() => {
    const picker = createFilePicker((files) => latest.current.onPick(files), { multiple });
    picker.webkitdirectory = folder;
    latest.current.picker = picker;
    button.current?.after(picker);
    return () => picker.remove();
  }, [multiple, folder]);
  return (
    <Button ref={button} onClick={() => latest.current.picker?.click()}>
      {children}
    </Button>
  );
}

/** A modal dialog, which is open for as long as it is drawn. @param {{ title: string, onClose: () => void, class?: string, children: ComponentChildren }} props */
export function Dialog({ title, onClose, class: className, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={className} aria-label={title} onClose={onClose}>
      <div class="stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <Button onClick={() => dialog.current?.close()}>Close</Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** The keyboard can scroll only what can have the focus. @param {{ label: string, class?: string, children: ComponentChildren }} props */
export const Scroller = ({ label, class: className = "", children }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
  <section class={`scroller ${className}`} aria-label={label} tabIndex={0}>
    {children}
  </section>
);

/** Shows its advice once any write to storage has failed. @param {{ children: ComponentChildren }} props */
export function UnsavedWarning({ children }) {
  watch(failedWrites);
  if (failedWrites.count === 0) return null;
  return (
    <p class="news" role="alert">
      {children}
    </p>
  );
}

/** Says for how long this browser will keep something. @param {{ what: string, advice: string }} props */
export function StorageNote({ what, advice }) {
  useLayoutEffect(() => {
    checkPersistence();
  }, []);
  if (isPersistent.value) return <>{`This browser keeps ${what} until you remove them.`}</>;
  return <>{`This browser may delete ${what}, as Safari does after seven days without a visit. ${advice}`}</>;
}
