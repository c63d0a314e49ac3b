import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Progress goes to standard error, since `npm pack` reads standard output.
 * @param {string} message
 */
export function say(message) {
  console.error(`\n» ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the project's root, in plain view. Returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function attempt(program, args, env = {}) {
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  return spawnSync(program, args, { ...options, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * As `attempt`, but a failure ends the script.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env) {
  if (!attempt(program, args, env)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Starts a program that uses only spare processor time. Returns the way to wait for it, which shows
 * what it has printed and gives whether it succeeded.
 * @type {(name: string, program: string, args: string[]) => () => Promise<boolean>}
 */
export function inBackground(name, program, args) {
  // A pipe would fill up while this script is waiting for another program.
  const log = join(ROOT, `build/${name}.log`);
  const output = openSync(log, "w");
  const child = spawn(program, args, { cwd: ROOT, stdio: ["ignore", output, output] });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const exit = once(child, "exit");
  return async () => {
    const [status] = await exit;
    process.stderr.write(readFileSync(log));
    return status === 0;
  };
}

/**
 * What a program prints, or null if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : null;
}

/**
 * Runs a command from one of the project's npm packages, or npm itself.
 * @param {string[]} args
 */
export function npm(...args) {
  const cli = process.env.npm_execpath;
  if (cli) run(process.execPath, [cli, ...args]);
  else run("npm", args);
}
