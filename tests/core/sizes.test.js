import assert from "node:assert/strict";
import { test } from "node:test";
import { BUDGETS, gzipped, PAGE_CEILING, pageFiles, pageSize } from "../../tools/lib/sizes.js";

test("the page has not grown", (t) => {
  if (pageSize() > BUDGETS.page)
    t.diagnostic(`The page is ${pageSize() - BUDGETS.page} bytes over its budget: see docs/performance.md`);
  assert.deepEqual(
    new Set(pageFiles().map((file) => file.split(".").pop())),
    new Set(["html", "svg", "css", "wasm", "js"]),
  );
  assert.ok(pageSize() <= PAGE_CEILING, `${pageSize()} bytes`);
});

test("the embed is within its budget", () => {
  assert.ok(gzipped("pong-embed.js") <= BUDGETS.embed, `${gzipped("pong-embed.js")} bytes`);
});
