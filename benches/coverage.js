// How often a large puzzle gets a route or a proof, and how soon, built as the release is.
import { compile, seed } from "./programs.js";

const DRAWS = 40;
const program = compile("release")();

/** @type {(sizes: string, goal: string, tap: string) => object} */
function row(sizes, goal, tap) {
  const counts = { shortest: 0, unproven: 0, impossible: 0, "too long": 0, "no answer": 0 };
  let firstAnswer = 0;
  let longestSlice = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    const trial = program.trial(seed + draw, sizes, goal, tap);
    counts[trial.outcome] += 1;
    firstAnswer = Math.max(firstAnswer, trial.first_answer);
    longestSlice = Math.max(longestSlice, trial.longest_slice);
    if (trial.outcome === "no answer") console.log(`No answer: ${trial.puzzle}`);
  }
  return { sizes, goal, tap, ...counts, "first, ms": firstAnswer, "slice, ms": longestSlice };
}

console.log(`seed ${seed}`);
const rows = ["small", "alike", "huge", "huge, alike"].flatMap((sizes) =>
  ["any", "jug&jug=1", "total"].map((goal) => row(sizes, goal, "yes")),
);
rows.push(row("small", "exact", "yes"), row("alike", "exact", "yes"));
rows.push(row("small", "any", "no"), row("small", "exact", "no"));
console.table(rows);
