// Lets the page interrupt a job. A busy worker reads no messages, and a page on file:// can share no
// memory with it. But the worker can see at any time whether a blob's address still works.

const MS_BETWEEN_LOOKS = 100;

function works(address: string): boolean {
    const request = new XMLHttpRequest();
    try {
        request.open("GET", address, false);
        request.send();
        return true;
    } catch {
        return false;
    }
}

export class Ticket {
    isRevoked = false;
    /** In a sandboxed frame the address may never work, and then the job runs to its end. */
    readonly #canBeSeen: boolean;
    #lastLook = performance.now();

    constructor(
        private readonly address: string,
        private readonly onSignOfLife: () => void,
    ) {
        this.#canBeSeen = works(address);
    }

    /** Call it at each step of a job, so that the page can also tell slow from stuck. */
    mayGoOn(): boolean {
        if (!this.isRevoked && performance.now() - this.#lastLook > MS_BETWEEN_LOOKS) {
            this.#lastLook = performance.now();
            this.isRevoked = this.#canBeSeen && !works(this.address);
            this.onSignOfLife();
        }
        return !this.isRevoked;
    }
}
