// In the lab the game runs in a frame, and this comes between it and packaging/web/page.js. It
// changes how that starts the game to what lab/page/game.ts asks for.
{
    const { command, rectsHit, link, leave, onKey } = frameElement.lab;
    const create = window.createFlappy;

    window.createFlappy = (program) => {
        const showError = program.finish;
        const finish = (status) => (status === 0 ? leave() : showError(status));
        const noAddress = { setAddress() {}, setMode() {} };
        return create(
            Object.assign(program, { arguments: command, rectsHit, link, finish }, noAddress),
        );
    };

    // The game takes Tab and Esc for itself, so this is the keyboard's way out.
    addEventListener("keydown", onKey, true);
}
