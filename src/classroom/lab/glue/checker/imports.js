// Tells Emscripten's linker that these are not missing: lab/checker/checker.ts supplies them.
/* global mergeInto, LibraryManager */
mergeInto(LibraryManager.library, {
    page_add_header: function () {},
    page_compile: function () {},
    page_call: function () {},
    page_restart: function () {},
    page_take_file: function () {},
});
