// What the game's own page adds to the menus: the language, a link to the set-up, and the site's other pages.

/** @import { Uses } from "../../game/views/needs.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { toSeatsFragment } from "../../ai/link.js";
import { modeOf } from "../../core/catalogue.js";
import { setupLink } from "../../game/views/links.js";
import { About } from "../../game/views/menus/parts.jsx";
import { useUi } from "../../game/views/ui.js";
import { LANGUAGES } from "../../shared/messages/index.js";
import { Button, Field, Select } from "../../shared/ui/parts.jsx";
import { find } from "../../site/elements.js";
import { builderLink } from "./builder-link.js";
import { rememberLanguage, usePreferredLanguage } from "./language.js";

export { usePreferredLanguage };

/** The header's links, each with the key of its text. */
const PAGES = /** @type {const} */ ([
  ["./?controls=board&mode=arcade&compare=linear+champion&debug=predictions+odds+misses", "inspect"],
  ["how-it-plays.html", "site.lesson"],
  ["learn.html", "site.learn"],
  ["workshop.html", "site.workshop"],
  ["class.html", "site.class"],
  ["builder.html", "site.embed"],
]);

/** @type {(needs: Uses<"t" | "session" | "settings" | "navigation" | "onChange">) => Plugin} */
export function headerFeature({ t, session, settings, navigation, onChange }) {
  function updateHeader() {
    document.title = `${t("name")}: ${t("tagline")}`;
    for (const [page, key] of PAGES) find("a", `[href^="${page}"]`).textContent = t(key);
    find("a", '[href^="builder.html"]').setAttribute("href", builderLink(settings));
  }
  onChange(updateHeader);
  settings.on("change", updateHeader);

  /** @param {string} language */
  function chooseLanguage(language) {
    rememberLanguage(language);
    usePreferredLanguage({ t, navigation });
  }

  function Language() {
    const { app } = useUi();
    return (
      <Field label={t("site.language")}>
        <Select choices={Object.entries(LANGUAGES)} value={app.language} onChoose={chooseLanguage} />
      </Field>
    );
  }
  return {
    demonstration: () => ({
      mode: settings.values.mode,
      left: "linear",
      right: session.lineup.seats.right.opponent ?? modeOf(settings.values.mode).defaultOpponent,
    }),
    leaveFigure: () => location.assign("./"),
    slots: { settings: Language, setup: SetupLink, more: Pages },
  };
}

function SetupLink() {
  const { t, session, settings, sharing } = useUi();
  const { leftNetwork, rightNetwork } = settings.values;
  const { own } = session.lineup;
  // Packing takes a moment, and Safari copies only within the press, so it is done beforehand.
  const fragment = useSignal("");
  useLayoutEffect(() => {
    toSeatsFragment(own).then((packed) => {
      fragment.value = packed;
    });
  }, [own.left, own.right]);
  const link = setupLink({ ...settings.matchOptions, leftNetwork, rightNetwork }) + fragment.value;
  return (
    <>
      <About>{t("modes.about")}</About>
      <Button onClick={() => sharing.copy(link, t("linkCopied"))}>{t("site.link")}</Button>
    </>
  );
}

/** On a phone the header is a scroll away, so its links are here too. */
function Pages() {
  const { t, settings } = useUi();
  return (
    <div class="tiles pages">
      {PAGES.map(([page, key]) => (
        <a key={page} class="button" href={page === "builder.html" ? builderLink(settings) : page}>
          {t(key)}
        </a>
      ))}
    </div>
  );
}
