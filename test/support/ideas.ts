import { allCommandsOf, bodyOf, commandsIn, functionsOf } from "../../src/language/ast.js";

// Each idea is a question about a program's tree.

const nameOf = (call) => call.name ?? "F1";
const inside = (command) => [...commandsIn([command])].slice(1);
const ofKind = (commands, kind) => commands.filter((command) => command.kind === kind);
const everyOfKind = (program, kind) => ofKind(allCommandsOf(program), kind);
const callsIn = (block) => ofKind([...commandsIn(block)], "call").map(nameOf);
const isCond = ({ kind, colour }) => kind === "action" && colour !== undefined;
const someFunction = (holds) => (program) => functionsOf(program).some((each) => holds(each, program));

/** The calls of a function that have commands waiting for them. */
function waitedFor(block, name, isLast = true) {
  return block.flatMap((command, index) => {
    const isEnd = isLast && index === block.length - 1;
    if (command.kind === "call") return nameOf(command) === name && !isEnd ? [command] : [];
    if (command.kind !== "if") return [];
    return [command.body, command.otherwise ?? []].flatMap((branch) => waitedFor(branch, name, isEnd));
  });
}

const holding =
  (outer, inner, count = 1) =>
  (program) =>
    everyOfKind(program, outer).some((command) => ofKind(inside(command), inner).length >= count);

const callingItselfIn = (branchesOf) =>
  someFunction(({ name, body }) =>
    ofKind([...commandsIn(body)], "if").some((test) => callsIn(branchesOf(test)).includes(name)),
  );

const callsItself = someFunction(({ name, body }) => callsIn(body).includes(name));
const callsItselfInElse = callingItselfIn(({ otherwise = [] }) => otherwise);
const waits = (count) => someFunction(({ name, body }) => waitedFor(body, name).length >= count);

export const IDEAS = {
  "a long loop": (program) => everyOfKind(program, "loop").some(({ body }) => body.length > 2),
  "a loop in a loop": holding("loop", "loop"),
  "moves beside an inner loop": (program) =>
    everyOfKind(program, "loop").some(
      ({ body }) => ofKind(body, "loop").length > 0 && ofKind(body, "action").length > 0,
    ),
  "two loops in a loop": holding("loop", "loop", 2),
  "a Cond in an inner loop": (program) =>
    everyOfKind(program, "loop").some(({ body }) => ofKind(body, "loop").some((inner) => inside(inner).some(isCond))),
  "a loop in a function": someFunction(({ body }) => ofKind(body, "loop").length > 0),
  "two functions": (program) => functionsOf(program).length >= 2,
  "a function that uses another": someFunction(({ name, body }) => callsIn(body).some((called) => called !== name)),

  "an Until": (program) => everyOfKind(program, "until").length > 0,
  "moves after an Until": ({ commands }) => commands.slice(0, -1).some(({ kind }) => kind === "until"),
  "two Untils in a row": ({ commands }) => ofKind(commands, "until").length >= 2,
  "an Until in an Until": holding("until", "until"),
  "an If in an Until": holding("until", "if"),
  "an Else": (program) => everyOfKind(program, "if").some(({ otherwise }) => otherwise),
  "Ifs of two colours": (program) => new Set(everyOfKind(program, "if").map(({ colour }) => colour)).size >= 2,
  "an Until in an If": holding("if", "until"),

  "a function that calls itself": callsItself,
  "an If in a function that calls itself": someFunction(
    ({ name, body }) => callsIn(body).includes(name) && ofKind(body, "if").length > 0,
  ),
  "a call of itself in an If": callingItselfIn(({ body }) => body),
  "a base case, reached twice": (program) => callsItselfInElse(program) && callsIn(program.commands).length >= 2,
  "a call that is not last": waits(1),
  "a base case, and a call that is not last": (program) => callsItselfInElse(program) && waits(1)(program),
  "two calls that are not last": waits(2),
  "functions that call each other": someFunction(({ name, body }, program) =>
    callsIn(body).some((called) => called !== name && callsIn(bodyOf(program, called)).includes(name)),
  ),
};
