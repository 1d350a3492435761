// Says what JavaScript's errors mean, to a student who has not met them before. It runs inside the
// engine.
import { textOf } from "./notes";

const OTHER_NAMES: Record<string, string | undefined> = {
    True: "true",
    False: "false",
    math: "Math",
    fmin: "Math.min",
    fmax: "Math.max",
    fabs: "Math.abs",
    print: "console.log",
    printf: "console.log",
};

/** What the language itself looks for, and may not find. */
const ASKED_OF_ANYTHING = ["then", "toJSON"];

/** Members that an object of the student's own may lack, for the program sets them somewhere. */
export const mayBeUnset = { names: [] as string[] };

/** Its message is for the student as it stands. */
export class PlainFault extends Error {}

function wordsOfMissingMember(owner: object, name: string): string {
    if (owner === Math) {
        const like = Object.getOwnPropertyNames(Math).find((one) =>
            one.toLowerCase().startsWith(name.toLowerCase()),
        );
        return `Math has no \`${name}\`.${like ? ` It has \`${like}\`.` : ""}`;
    }
    if (owner.constructor === Number) {
        return `It takes \`.${name}\` of a number, which has no members.`;
    }
    if (Array.isArray(owner)) {
        return `An array has no \`${name}\`. How many items it has is its \`length\`.`;
    }
    const kind = owner.constructor === Object ? "This object" : `A ${owner.constructor.name}`;
    const members = Object.keys(owner)
        .join(", ")
        .replace(/, (\w+)$/, " and $1");
    return `${kind} has no \`${name}\`. It has ${members || "no members"}.`;
}

/** As a prototype, it is asked only for what an object lacks, and makes that an error. */
export const NO_SUCH_MEMBER = new Proxy(
    {},
    {
        get(inherited, name, owner: object): unknown {
            const isMember = typeof name === "string" && /^[a-z_]/i.test(name);
            const mayLack = (key: string) =>
                ASKED_OF_ANYTHING.includes(key) ||
                (Object.isExtensible(owner) && mayBeUnset.names.includes(key));
            if (isMember && !(name in inherited) && !mayLack(name)) {
                throw new PlainFault(wordsOfMissingMember(owner, name));
            }
            return Reflect.get(inherited, name, owner);
        },
    },
);

export function wordsOfResult(result: unknown, isTest: boolean): string {
    const kind = typeof result === "string" ? "the text " : "";
    const wanted = isTest ? "true or false" : "a number";
    return `It returns ${kind}\`${textOf(result).slice(0, 40)}\`, and must return ${wanted}.`;
}

function wordsOfMissingName(name: string): string {
    const other = name in Math ? `Math.${name}` : OTHER_NAMES[name];
    const advice = other
        ? `JavaScript writes \`${other}\`.`
        : "Check its spelling. A variable starts with `let` or `const`, and ends with its `{ }`.";
    return `Nothing is called \`${name}\` here. ${advice}`;
}

const MEANINGS: [RegExp, (name: string) => string][] = [
    [/'?(\w+)'? is not defined/, wordsOfMissingName],
    [
        /'?(\w+)'? is not initialized/,
        (name) => `\`${name}\` is used before the line that makes it.`,
    ],
    [
        /'(\w+)' is read-only/,
        (name) => `\`${name}\` is a \`const\`, so it cannot change. Use \`let\`.`,
    ],
    [/not extensible/, () => "It sets a member that the shape does not have."],
    [
        /property '(\w+)' of undefined/,
        (name) => `It takes \`.${name}\` of something that is not there.`,
    ],
    [
        /not a function/,
        () => "It calls something that is no function. Is a `*` missing, or a `()` too many?",
    ],
    [/stack overflow/, () => "Calls go too deep: look for a function that calls itself."],
];

export function wordsOfFault(fault: unknown): string {
    if (fault instanceof PlainFault) {
        return fault.message;
    }
    const message = textOf(fault).slice(0, 150);
    for (const [pattern, words] of fault instanceof Error ? MEANINGS : []) {
        const found = pattern.exec(message);
        if (found) {
            return words(found[1] ?? "");
        }
    }
    return `It throws ${message}.`;
}
