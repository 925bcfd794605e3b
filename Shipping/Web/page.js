// The page round a game: loading, focus, saved games and the end. browser.c is the other half.
"use strict";

// A site's games share its storage.
const STORAGE_PREFIX = `flipbook:${document.documentElement.dataset.game}:`;
const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"];

const element = (id) => document.getElementById(id);
let state = "loading"; // then "playing", then "ended"
let lastComplaint = "";

function showProgress(status) {
    const [, loaded, total] = status.match(/\((\d+)\/(\d+)\)/) ?? [];
    if (total > 0)
        element("progress").value = loaded / total;
}

// In a frame, keys go to the page outside until the player clicks.
function showFocusHint() {
    element("hint").hidden = state !== "playing" || document.hasFocus();
}

function showGame() {
    state = "playing";
    element("panel").hidden = true;
    element("canvas").focus({ preventScroll: true });
    showFocusHint();
}

function showEnd(message, details) {
    if (state === "ended")
        return;
    state = "ended";
    element("message").textContent = message;
    element("details").textContent = details;
    element("details").hidden = !details;
    element("progress").hidden = true;
    element("panel").hidden = element("again").hidden = false;
    showFocusHint();
}

function showFailure(reason) {
    if (location.protocol === "file:")
        showEnd("A browser cannot run this game from a file.", "Put it on a web server, or use make run-web.");
    else
        showEnd(state === "loading" ? "The game could not be loaded." : "The game has stopped.", String(reason));
}

function showExit(status) {
    if (status)
        showFailure(lastComplaint);
    else
        showEnd("Thanks for playing.", "");
}

function storeFile(path, bytes) {
    try {
        const letters = Array.from(bytes, (byte) => String.fromCharCode(byte));
        localStorage.setItem(STORAGE_PREFIX + path, btoa(letters.join("")));
        return true;
    } catch {
        return false;
    }
}

function forgetFile(path) {
    localStorage.removeItem(STORAGE_PREFIX + path);
}

// Where storage is turned off, even looking at it throws.
function storedKeys() {
    try {
        return Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
    } catch {
        return [];
    }
}

// One bad entry must not stop the game.
function restoreFiles() {
    for (const key of storedKeys()) {
        const path = key.slice(STORAGE_PREFIX.length);
        try {
            Module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            const letters = atob(localStorage.getItem(key));
            Module.FS.writeFile(path, Uint8Array.from(letters, (letter) => letter.charCodeAt(0)));
        } catch (error) {
            console.warn(`The saved game ${path} cannot be read: ${error}`);
        }
    }
}

// SDL's own waits are in functions that cannot be resumed. browser.c waits in their place.
function turnOffSdlWaits() {
    Module.ENV.SDL_EMSCRIPTEN_ASYNCIFY = "0";
}

var Module = {
    canvas: element("canvas"),
    preRun: [turnOffSdlWaits, restoreFiles],
    setStatus: showProgress,
    onRuntimeInitialized: showGame,
    onAbort: showFailure,
    // Once main has waited, onExit is told 0 whatever it returns, and just before whenDone is told the truth.
    postRun: [() => Module.Asyncify.whenDone().then(showExit)],
    onExit: (status) => setTimeout(showExit, 0, status),
    printErr(line) {
        lastComplaint = line;
        console.warn(line);
    },
    storeFile,
    forgetFile,
};

addEventListener("error", (event) => showFailure(event.message));
addEventListener("unhandledrejection", (event) => showFailure(event.reason));
addEventListener("focus", showFocusHint);
addEventListener("blur", showFocusHint);
addEventListener("keydown", (event) => SCROLLING_KEYS.includes(event.key) && !event.altKey && event.preventDefault());
// Space scrolls at keypress. Stopping it at keydown would keep it from a game that reads text.
addEventListener("keypress", (event) => event.key === " " && state !== "ended" && event.preventDefault());
element("canvas").addEventListener("pointerdown", () => element("canvas").focus({ preventScroll: true }));
element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
element("again").addEventListener("click", () => location.reload());
