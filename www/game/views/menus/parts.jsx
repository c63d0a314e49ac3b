// The pieces that screens are made of.

/** @import { ComponentChildren } from "preact" */

import { Button, Primary } from "../../../shared/ui/parts.jsx";
import { useUi } from "../ui.js";

/** @param {{ children: ComponentChildren }} props */
export const About = ({ children }) => (children ? <p class="about">{children}</p> : null);

/** A page's title, with its buttons. @param {{ title: string, children?: ComponentChildren }} props */
export const Heading = ({ title, children }) => (
  <div class="heading">
    <p class="title">{title}</p>
    {children}
  </div>
);

export function Back() {
  const { t, navigation } = useUi();
  return <Button onClick={navigation.back}>{t("back")}</Button>;
}

export function Done() {
  const { t, navigation } = useUi();
  return <Primary onClick={navigation.back}>{t("done")}</Primary>;
}

/** A button that opens a screen, once the core has loaded. @param {{ screen: string, class?: string, children: ComponentChildren }} props */
export function Opener({ screen, ...props }) {
  const { navigation, whenLoaded } = useUi();
  return <Button onClick={() => whenLoaded(() => navigation.show(screen))} {...props} />;
}

/** @param {{ label: string, children: ComponentChildren }} props */
export const Section = ({ label, children }) => (
  <fieldset>
    <legend class="label">{label}</legend>
    {children}
  </fieldset>
);
