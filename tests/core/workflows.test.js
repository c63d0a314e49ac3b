import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { ask, ROOT } from "../../tools/lib/run.js";

const WORKFLOWS = [".github/workflows/pages.yml", ".github/workflows/release.yml"];

test("each job that runs .ci/run is in a container that may make a network namespace", () => {
  for (const file of WORKFLOWS) {
    const { jobs } = parse(readFileSync(join(ROOT, file), "utf8"));
    const job = Object.values(jobs).find(({ steps }) => steps.some(({ run }) => run?.includes(".ci/run")));
    assert.ok(job.container.options.split(" ").includes("--privileged"), file);
  }
});

test("actionlint finds nothing wrong with the workflows", { skip: !ask("actionlint", ["-version"]) }, () => {
  const { status, stdout } = spawnSync("actionlint", WORKFLOWS, { cwd: ROOT, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});
