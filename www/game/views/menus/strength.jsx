import { catalogue } from "../../../core/catalogue.js";
import { useUi } from "../ui.js";

const MAX_STRENGTH = 5;
export const BY_STRENGTH = [...catalogue.opponents].sort((a, b) => a.strength - b.strength);

/** @param {{ strength: number }} props */
export function Strength({ strength }) {
  const { t } = useUi();
  return (
    <small role="img" aria-label={t("strength", { strength })}>
      {t("strengthLabel")} <i class="pips">{"■".repeat(strength).padEnd(MAX_STRENGTH, "□")}</i>
    </small>
  );
}
