import { rollRules } from "../../games/roll/rules.js";
import { runProgram } from "../../play/run.js";
import type { Deadline } from "../deadline.js";
import type { Finding } from "../finding.js";
import { smallestProgram } from "../program/smallest.js";
import { automatonOfAllWins } from "./all-wins.js";
import type { StopGraph } from "./stop-graph.js";

/** With size ahead of steps, a proof that no route is shorter says nothing of either figure. */
export function asShortest(finding: Finding): Finding {
  return { ...finding, proven: { bonuses: finding.proven.bonuses, steps: false, size: false } };
}

/** The smallest program that takes as many bonuses as `optimum` does, from the map's start. */
export function shortestProgram(graph: StopGraph, optimum: Finding, deadline: Deadline): Finding {
  const automaton = automatonOfAllWins(graph, optimum.bonuses, deadline);
  const smallest = automaton && smallestProgram(automaton, { knownSize: optimum.size, stepsMatter: true, deadline });
  if (!smallest) return asShortest(optimum);
  const { program, exact } = smallest;
  const { bonuses, steps, size } = runProgram(rollRules, graph.map, program);
  if (!exact && size === optimum.size && steps > optimum.steps) return asShortest(optimum);
  return {
    ...optimum,
    program,
    bonuses,
    steps,
    size,
    proven: { bonuses: optimum.proven.bonuses, steps: exact, size: exact },
  };
}
