// Reads a student's JavaScript, or says in plain words why it cannot be read.
import { type Expression, type Node, type Program, type Token, parse } from "acorn";
import { simple } from "acorn-walk";
import { BadSyntax } from "../../engine/script";

// What a line that JavaScript cannot read may have brought from another language.
const HABITS: [RegExp, string][] = [
    [/\band\b/, "JavaScript writes `&&` for `and`."],
    [/\bor\b/, "JavaScript writes `||` for `or`."],
    [/\bnot\b/, "JavaScript writes `!` for `not`."],
    [/\belif\b/, "JavaScript writes `else if` for `elif`."],
    [/=<|\.\w+\s*=>|[-+*/&|]\s*\w+\s*=>/, "The `=` comes last, as in `<=` and `>=`."],
    [/^\s*#/, "A comment starts with `//`."],
    [
        /(^|\()\s*(double|float|int|bool) \w/,
        "Write no types. A variable starts with `let` or `const`.",
    ],
    [
        /\breturn\s+(if|for|while|let|const|var|return)\b/,
        "Take out the first `return`: only a value can follow.",
    ],
    [/(&&|\|\|)\s*[<>=]/, "Each comparison needs a value on both its sides."],
    [/\b(if|while) [^(]/, "A condition goes between round brackets."],
];

interface AcornError {
    message: string;
    pos: number;
    loc: { line: number };
}

/** The first bracket that is still open after these tokens. */
function firstUnclosed(tokens: Token[]): Token | undefined {
    const open: Token[] = [];
    for (const token of tokens) {
        if (["(", "[", "{", "${"].includes(token.type.label)) {
            open.push(token);
        } else if ([")", "]", "}"].includes(token.type.label)) {
            open.pop();
        }
    }
    return open[0];
}

function explain({ message, pos, loc }: AcornError, text: string, tokens: Token[]): BadSyntax {
    const unclosed = pos >= text.trimEnd().length ? firstUnclosed(tokens) : undefined;
    if (unclosed?.loc) {
        const words = "What starts here never ends: a closing `}` or `)` is missing inside it.";
        return new BadSyntax(unclosed.loc.start.line, words);
    }
    const met = /^\w+|^\S/.exec(text.slice(pos))?.[0] ?? "the end";
    const why = message
        .replace(/ \(\d+:\d+\)$/, "")
        .replace(/Unexpected token$/, `it did not expect \`${met}\``);
    const code = text.split("\n")[loc.line - 1]?.split("//")[0] ?? "";
    const advice = HABITS.filter(([pattern]) => pattern.test(code)).map(([, words]) => words);
    return new BadSyntax(
        loc.line,
        [`JavaScript cannot read this line: ${why}.`, ...advice].join(" "),
    );
}

// What JavaScript can read, but never as it was meant.
function refuseMisreadings(program: Program, text: string): void {
    const refuse = (node: Node, words: string) => {
        throw new BadSyntax(node.loc?.start.line ?? 0, words);
    };
    const checkCondition = ({ test }: { test: Expression }) => {
        if (test.type === "ArrowFunctionExpression") {
            refuse(test, "`=>` makes a function. To compare, the `=` comes last, as in `>=`.");
        }
    };
    simple(program, {
        IfStatement: checkCondition,
        WhileStatement: checkCondition,
        BlockStatement({ body }) {
            for (const [i, statement] of body.entries()) {
                const isCutShort = text.slice(statement.start, statement.end) === "return";
                const next = body[i + 1];
                const isValue =
                    next?.type === "ExpressionStatement" &&
                    !/^(Call|Assignment|Update)/.test(next.expression.type);
                if (isCutShort && isValue) {
                    refuse(
                        statement,
                        "A `return` ends with its line. Start the value on this one.",
                    );
                }
            }
        },
    });
}

function parseProgram(text: string): Program {
    const tokens: Token[] = [];
    try {
        const options = { sourceType: "module", locations: true, preserveParens: true } as const;
        return parse(text, { ecmaVersion: 2023, onToken: tokens, ...options });
    } catch (fault) {
        throw fault instanceof SyntaxError && "loc" in fault
            ? explain(fault as unknown as AcornError, text, tokens)
            : new BadSyntax(1, "The code is nested too deeply to be read.");
    }
}

export function readProgram(text: string): Program {
    const program = parseProgram(text);
    refuseMisreadings(program, text);
    return program;
}
