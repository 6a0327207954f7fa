// The rules written a second time, so that the page is checked against something other than itself.

/** The amounts after a move such as `f1`, `e2` or `p12`. */
export function play(jugs, amounts, move) {
  const [next, a, b] = [[...amounts], move[1] - 1, move[2] - 1];
  if (move[0] === "p") {
    const litres = Math.min(next[a], jugs[b] - next[b]);
    next[a] -= litres;
    next[b] += litres;
  } else {
    next[a] = move[0] === "f" ? jugs[a] : 0;
  }
  return next;
}

/** A shortest list of moves, of the kinds allowed, to a goal; `null` if there is none. */
function search(jugs, start, isGoal, kinds) {
  const places = jugs.map((_, index) => index + 1);
  const moves = places.flatMap((a) => [`f${a}`, `e${a}`, ...places.filter((b) => b !== a).map((b) => `p${a}${b}`)]);
  const routes = new Map([[String(start), []]]);
  for (const [key, route] of routes) {
    const amounts = key.split(",").map(Number);
    if (isGoal(amounts)) return route;
    for (const move of moves.filter((move) => kinds.includes(move[0]))) {
      const next = String(play(jugs, amounts, move));
      if (!routes.has(next)) routes.set(next, [...route, move]);
    }
  }
  return null;
}

/** To the target in one jug, with a tap. */
export const shortestRoute = (jugs, target, start = jugs.map(() => 0)) => search(jugs, start, (amounts) => amounts.includes(target), "fep");

/** For the puzzle in an address. */
export function routeFor(address) {
  const { jugs, start, target, goal = "any", jug, tap = "yes", drain = tap } = Object.fromEntries(new URLSearchParams(address.split("?")[1]));
  const [capacities, wanted] = [jugs, target].map((list) => list.split(",").map(Number));
  const isGoal = {
    any: (amounts) => amounts.includes(wanted[0]),
    jug: (amounts) => amounts[jug - 1] === wanted[0],
    exact: (amounts) => wanted.every((litres, place) => Number.isNaN(litres) || amounts[place] === litres),
  }[goal];
  return search(capacities, start?.split(",").map(Number) ?? capacities.map(() => 0), isGoal, ["p", tap === "yes" && "f", drain === "yes" && "e"]);
}

export function boardIn(url) {
  const query = new URLSearchParams(url.split("?")[1]);
  return { jugs: query.get("jugs").split(",").map(Number), target: Number(query.get("target")) };
}

/** Numbers from 0 up to `below`, the same for the same seed. */
export function seeded(seed) {
  return (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
}
