// Starts the page, and routes what belongs to no one view: shortcuts, dropped files and loading.
import { LANGUAGE } from "@language/page";
import { Checker } from "../checker/checker";
import { byId, element, onClick } from "./dom";
import { exportOfDrop } from "./dropped";
import { Game } from "./game";
import { exercisesInLink } from "./link";
import { Marker } from "./marker";
import { showNotice, wordsOf } from "./notices";
import { Parts } from "./parts";
import { type Place, correctPlace, goTo, here, onPlace } from "./place";
import { loadPrograms } from "./programs";
import { StudentView } from "./student";
import { TeacherView } from "./teacher";
import { setUpTheme } from "./theme";

// The first half of the bar is for the page to arrive, and the second for the language to start.
function showLoading(part: number): void {
    byId("loaded", HTMLProgressElement).value = part;
    element("loading").hidden = part >= 1;
}

// A key with no Latin letter, as on a Russian layout, goes by the letter that a US one has there.
function nameOf({ key, code }: KeyboardEvent): string {
    return (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

function listenForShortcuts(student: StudentView): void {
    const actions: Record<string, (() => void) | undefined> = {
        enter: student.check,
        s: student.download,
    };
    addEventListener("keydown", (event) => {
        const action = (event.ctrlKey || event.metaKey) && !event.altKey && actions[nameOf(event)];
        if (action && !element("student").hidden && !document.querySelector("dialog[open]")) {
            event.preventDefault();
            action();
        }
    });
}

function showView({ isTeacher = false }: Place): void {
    element("teacher").hidden = !isTeacher;
    element("student").hidden = isTeacher;
    element("switch-view").textContent = isTeacher ? "Exercises" : "Mark a class";
}

function goToView(isTeacher: boolean): void {
    if (isTeacher !== Boolean(here().isTeacher)) {
        goTo({ isTeacher });
    }
}

// One file is the student's own, unless a teacher drops it. Anything else is a class.
function listenForDrops(student: StudentView, teacher: TeacherView): void {
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    const take = async (drop: DataTransfer) => {
        const dropped = await exportOfDrop(drop);
        const [first, second] = dropped.contents instanceof File ? [] : dropped.contents;
        if (element("teacher").hidden && !dropped.isFolder && first?.file && !second) {
            await student.openFile([first.file]);
        } else {
            goToView(true);
            await teacher.mark(dropped);
        }
    };
    addEventListener("dragover", (event) => {
        if (hasFiles(event)) {
            event.preventDefault();
        }
    });
    const onDrop = (event: DragEvent) => {
        if (event.dataTransfer && hasFiles(event)) {
            event.preventDefault();
            event.stopPropagation(); // or the editor would paste the file in
            take(event.dataTransfer).catch((fault: unknown) => {
                showNotice("class", wordsOf(fault));
            });
        }
    };
    addEventListener("drop", onDrop, true);
}

function offerReading(parts: Parts): void {
    const dialog = byId("reading", HTMLDialogElement);
    const show = (heading: string, text: string) => {
        element("reading-heading").textContent = heading;
        element("reading-text").textContent = text;
        dialog.showModal();
        element("reading-text").scrollTop = 0;
    };
    onClick("header", () => {
        show(LANGUAGE.shapes.name, LANGUAGE.shapes.text);
    });
    onClick("about", async () => {
        await parts.all;
        show("Licences", new TextDecoder().decode(await parts.unpack("licences.txt")));
    });
    onClick("close-reading", () => {
        dialog.close();
    });
}

function nameTheLanguage(): void {
    document.title += ` in ${LANGUAGE.name}`;
    element("header").textContent = LANGUAGE.shapes.name;
    for (const place of document.querySelectorAll(".language")) {
        place.textContent = LANGUAGE.name;
    }
}

async function start(): Promise<void> {
    setUpTheme();
    nameTheLanguage();
    const parts = new Parts((part) => {
        showLoading(part / 2);
    });
    const marker = new Marker(parts, (part) => {
        showLoading((1 + part) / 2);
    });
    const checker = await Checker.load(await parts.unpack("checker.wasm"), LANGUAGE.key);
    const chosen = exercisesInLink(checker);
    const [first, ...rest] = chosen.length > 0 ? chosen : checker.exercises;
    if (!first) {
        throw new Error("there are no exercises");
    }
    const programs = loadPrograms(parts, checker);
    const game = new Game(parts, checker);
    const student = new StudentView(checker, [first, ...rest], marker, programs, game);
    listenForShortcuts(student);
    const teacher = new TeacherView(checker.exercises, chosen, marker);
    listenForDrops(student, teacher);
    if (here().isTeacher === undefined) {
        correctPlace({ isTeacher: new URLSearchParams(location.search).has("mark") });
    }
    onPlace(showView);
    onClick("switch-view", () => {
        goToView(element("teacher").hidden);
    });
    onClick("lessons", () => game.openLesson([]));
    offerReading(parts);
    await game.openFromLink().catch((fault: unknown) => {
        showNotice("link", wordsOf(fault));
    });
}

start().catch((fault: unknown) => {
    showNotice("start", `The lab cannot start in this browser. ${wordsOf(fault)}`);
});
