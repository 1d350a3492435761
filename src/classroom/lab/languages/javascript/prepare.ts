// Makes a student's JavaScript into the text that runner.ts loads. Lines keep their numbers.
import type { Program } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { addProbes, lineOf } from "./probes";
import { readProgram } from "./syntax";

// A fault outside the functions is put down to the statement that was begun last. A file that was
// written as a module has nothing to import here, and nobody to export to.
function markStatements(program: Program, code: MagicString): void {
    const blank = (start: number, end: number) =>
        code.update(start, end, code.original.slice(start, end).replace(/./g, " "));
    for (const statement of program.body) {
        if (statement.type === "ExportNamedDeclaration" && statement.declaration) {
            blank(statement.start, statement.declaration.start);
        } else if (/^(Import|Export)/.test(statement.type)) {
            blank(statement.start, statement.end);
        }
        code.appendLeft(statement.start, `;flappy$.at(${lineOf(statement)});`);
    }
}

// Where the program sets a member by name, it may look for it first, and no spelling is wrong.
function membersThatAreSet(program: Program) {
    const set = { names: [] as string[], isAnyComputed: false };
    simple(program, {
        AssignmentExpression({ left }) {
            if (left.type === "MemberExpression" && left.computed) {
                set.isAnyComputed = true;
            } else if (left.type === "MemberExpression" && left.property.type === "Identifier") {
                set.names.push(left.property.name);
            }
        },
    });
    return set;
}

// So that a misspelt member of the student's own `{ x, y }` or class is an error too. An empty
// object may be a table to be filled, in which looking for what is not there yet is no mistake.
function makeObjectsStrict(program: Program, code: MagicString): void {
    const { names, isAnyComputed } = membersThatAreSet(program);
    code.prepend(`flappy$.mayBeUnset.names = ${JSON.stringify(names)};`);
    simple(program, {
        ObjectExpression({ start, properties }) {
            if (properties.length > 0 || !isAnyComputed) {
                code.appendLeft(start + 1, "__proto__: flappy$.strict, ");
            }
        },
        Class({ superClass, body }) {
            if (!superClass) {
                const strict = "static { Object.setPrototypeOf(this.prototype, flappy$.strict); }";
                code.appendLeft(body.start + 1, strict);
            }
        },
    });
}

// The engine notes the lines of only some operations, and puts an error down to the last that it
// noted. Reading a member is one of them. For a change to a `const` it gives a later line, so each
// change to a variable notes its own.
function markLines(program: Program, code: MagicString): void {
    simple(program, {
        BlockStatement({ body }) {
            body.forEach(({ start }) => code.appendLeft(start, ";flappy$.at;"));
        },
        AssignmentExpression({ left, right }) {
            code.prependRight(right.start, `flappy$.changing(${lineOf(left)}, `);
            code.appendLeft(right.end, ")");
        },
        UpdateExpression(node) {
            code.prependRight(
                node.start,
                ` flappy$.changing(0, (flappy$.changing(${lineOf(node)}), `,
            );
            code.appendLeft(node.end, "))");
        },
    });
}

export function prepare(text: string, isTraced: boolean): string {
    const program = readProgram(text);
    const code = new MagicString(text);
    makeObjectsStrict(program, code);
    if (isTraced) {
        addProbes(program, code);
    } else {
        markLines(program, code);
    }
    markStatements(program, code);
    return code.toString();
}
