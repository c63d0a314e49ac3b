import assert from "node:assert/strict";
import { test } from "node:test";
import { BUDGETS, gzipped, pageFiles, pageSize } from "../../tools/lib/sizes.js";

test("the page is within its budget", () => {
  assert.deepEqual(
    new Set(pageFiles().map((file) => file.split(".").pop())),
    new Set(["html", "png", "css", "wasm", "js"]),
  );
  assert.ok(pageSize() <= BUDGETS.page, `${pageSize()} bytes`);
});

test("the embed is within its budget", () => {
  assert.ok(gzipped("pong-embed.js") <= BUDGETS.embed, `${gzipped("pong-embed.js")} bytes`);
});
