/** @import { Servers } from "./servers.js" */

import { useSignal } from "@preact/signals";
import { useUi } from "../../game/views/ui.js";
import { Button } from "../../shared/ui/parts.jsx";
import { probeRelay, probeStun, probeTurn } from "./probes.js";
import { urlsOf } from "./servers.js";

/** Says which of the site's servers work from here, before anyone waits for a friend. @param {{ servers: Servers }} props */
export function ConnectionTest({ servers }) {
  const { t } = useUi();
  /** One line for each server, by its name. */
  const findings = useSignal(/** @type {Record<string, string>} */ ({}));
  const isTesting = useSignal(false);

  /** @type {(name: string, finding: string) => void} */
  function report(name, finding) {
    findings.value = { ...findings.value, [name]: finding };
  }

  /** @param {string} url */
  async function testRelay(url) {
    report(url, "…");
    const { works, refusal, isSwallowing } = await probeRelay(url, servers);
    if (works) report(url, `✓ ${t("test.relay.works")}`);
    else if (refusal !== undefined) report(url, `✗ ${t("test.relay.refuses", { reason: refusal.slice(0, 120) })}`);
    else report(url, `✗ ${t(isSwallowing ? "test.relay.swallows" : "test.silent")}`);
  }

  /** A TURN server answers STUN too. @type {(kind: "stun" | "turn", scheme: RegExp, probe: typeof probeStun) => Promise<void>} */
  async function testIce(kind, scheme, probe) {
    const name = kind.toUpperCase();
    if (!urlsOf(servers.iceServers).some((url) => scheme.test(url))) return report(name, `– ${t(`test.${kind}.none`)}`);
    report(name, "…");
    report(name, (await probe(servers)) ? `✓ ${t(`test.${kind}.works`)}` : `✗ ${t(`test.${kind}.fails`)}`);
  }

  async function test() {
    if (isTesting.value) return;
    isTesting.value = true;
    await Promise.all([
      ...servers.relays.map(testRelay),
      testIce("stun", /^(stun|turn)/i, probeStun),
      testIce("turn", /^turn/i, probeTurn),
    ]);
    isTesting.value = false;
  }

  return (
    <>
      <Button onClick={test}>{t("test")}</Button>
      <ul class="findings" aria-live="polite" aria-busy={isTesting.value}>
        {Object.entries(findings.value).map(([name, finding]) => (
          <li key={name}>
            <b>{name}</b> {finding}
          </li>
        ))}
      </ul>
    </>
  );
}
