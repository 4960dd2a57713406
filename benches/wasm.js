// How fast the site's WebAssembly scores dice4: `cargo xtask speed [LIST]`, which builds the modules and runs this

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const BOARDS = 300_000;
const ROUNDS = 5;

const [folder, list] = process.argv.slice(2);
const words = list && readFileSync(list, "utf8");

console.log("| Module | Kernel | CPU time of a board | Points of them all |\n|---|---|--:|--:|");
for (const name of ["vector", "plain"]) {
  const { initSync, Rolls } = await import(pathToFileURL(join(folder, `${name}.mjs`)).href);
  initSync({ module: readFileSync(join(folder, `${name}.wasm`)) });
  const rolls = new Rolls(BOARDS, words);
  // This also gives the engine time to optimise the code.
  const points = rolls.score();
  const times = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    rolls.score();
    return process.cpuUsage(start).user / BOARDS;
  });
  const median = times.sort((one, other) => one - other)[ROUNDS >> 1];
  console.log(`| ${name} | \`${Rolls.kernel()}\` | ${median.toFixed(1)} µs | ${points} |`);
}
