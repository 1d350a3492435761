// Adds probes to a student's functions, which note each value and condition as it runs. They call the
// methods in notes.ts.
import type { AnyNode, Function as FunctionNode, Node, Pattern, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";

const COMPARISONS = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

export const lineOf = (node: Node) => node.loc?.start.line ?? 0;

function namesIn(pattern: Pattern | null): string[] {
    switch (pattern?.type) {
        case "Identifier":
            return [pattern.name];
        case "AssignmentPattern":
            return namesIn(pattern.left);
        case "ArrayPattern":
            return pattern.elements.flatMap(namesIn);
        case "ObjectPattern":
            return pattern.properties.flatMap((one) => ("value" in one ? namesIn(one.value) : []));
        default:
            return [];
    }
}

const isFunction = (node: AnyNode) => node.type.includes("Function");

/** Of the innermost function among these. */
function functionName(ancestors: AnyNode[]): string {
    const place = ancestors.findLastIndex(isFunction);
    for (const owner of [ancestors[place], ancestors[place - 1]]) {
        if (owner && "id" in owner && owner.id?.type === "Identifier") {
            return owner.id.name;
        }
    }
    return "the inner function";
}

// Inner nodes are met first, so what is added later goes outside what is there.
class Prober {
    constructor(private readonly code: MagicString) {}

    visit(node: AnyNode, ancestors: AnyNode[]): void {
        switch (node.type) {
            case "BinaryExpression":
                if (COMPARISONS.includes(node.operator)) {
                    this.#wrap(node.left, "side");
                    this.#wrap(node.right, "side");
                    this.#wrap(node, "compared", [lineOf(node), this.#codeOf(node), node.operator]);
                }
                break;
            case "IfStatement":
            case "WhileStatement":
            case "ConditionalExpression":
                this.#condition(node.test);
                break;
            case "AssignmentExpression":
                this.#setting(node, node.left);
                break;
            case "UpdateExpression":
                this.#setting(node, node.argument);
                break;
            case "VariableDeclarator":
                if (node.init && !isFunction(node.init)) {
                    const note = this.#call("setAll", lineOf(node), namesIn(node.id));
                    this.code.appendLeft(node.end, `, flappy$${node.start} = ${note}`);
                }
                break;
            case "ForOfStatement":
            case "ForInStatement": {
                const { left, body } = node;
                const target =
                    left.type === "VariableDeclaration" ? left.declarations[0]?.id : left;
                const note = this.#call("setAll", lineOf(node), namesIn(target ?? null));
                this.code.prependRight(body.start, `{ ${note}; `).appendLeft(body.end, " }");
                break;
            }
            case "BreakStatement":
            case "ContinueStatement": {
                const word = node.type === "BreakStatement" ? "break" : "continue";
                const note = `flappy$.notes.jumped(${lineOf(node)}, "${word}")`;
                this.code.prependRight(node.start, `{ ${note}; `).appendLeft(node.end, " }");
                break;
            }
            case "ReturnStatement":
                if (node.argument) {
                    this.#returning(node.argument, ancestors);
                }
                break;
            case "FunctionDeclaration":
            case "FunctionExpression":
            case "ArrowFunctionExpression":
                this.#function(node, ancestors);
                break;
            default:
        }
    }

    #codeOf({ start, end }: Node): string {
        return this.code.original.slice(start, end).replace(/\s+/g, " ");
    }

    #call(method: string, line: number, names: string[], name?: string): string {
        const given = [line, ...(name ? [JSON.stringify(name)] : []), `{${names.join()}}`];
        return `flappy$.notes.${method}(${given.join()})`;
    }

    #wrap(node: Node, method: string, before: (string | number)[] = [], after = ""): void {
        const given = before.map((one) => `${JSON.stringify(one)}, `).join("");
        this.code.prependRight(node.start, ` flappy$.notes.${method}(${given}(`);
        this.code.appendLeft(node.end, `)${after})`);
    }

    /** Notes each part of a condition that is no comparison, such as a name or a call. */
    #condition(node: AnyNode): void {
        if (node.type === "LogicalExpression") {
            this.#condition(node.left);
            this.#condition(node.right);
        } else if (node.type === "ParenthesizedExpression") {
            this.#condition(node.expression);
        } else if (node.type === "UnaryExpression" && node.operator === "!") {
            this.#condition(node.argument);
        } else if (!(node.type === "BinaryExpression" && COMPARISONS.includes(node.operator))) {
            this.#wrap(node, "tested", [lineOf(node), this.#codeOf(node)]);
        }
    }

    #setting(node: Node, target: Node): void {
        const name = this.#codeOf(target);
        if (/^[\w.]+$/.test(name)) {
            this.#wrap(node, "set", [lineOf(node), name], `, ${name}`);
        }
    }

    #returning(value: AnyNode, ancestors: AnyNode[]): void {
        if (value.type === "LogicalExpression") {
            this.#condition(value);
        }
        this.#wrap(value, "returned", [lineOf(value), functionName(ancestors)]);
    }

    #function(node: FunctionNode, ancestors: AnyNode[]): void {
        const { body } = node;
        const name = functionName(ancestors);
        const note = this.#call("called", lineOf(node), node.params.flatMap(namesIn), name);
        if (body.type === "BlockStatement") {
            const end = `;flappy$.notes.returned(${body.loc?.end.line ?? 0}, "${name}");`;
            this.code.prependLeft(body.start + 1, `${note};`).appendLeft(body.end - 1, end);
        } else {
            this.#returning(body, ancestors);
            this.code.prependRight(body.start, `(${note}, `).appendLeft(body.end, ")");
        }
    }
}

export function addProbes(program: Program, code: MagicString): void {
    const prober = new Prober(code);
    fullAncestor(program, (node, _, ancestors) => {
        if (ancestors.some(isFunction)) {
            prober.visit(node, ancestors);
        }
    });
}
