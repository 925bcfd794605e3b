/* Banks and command lines for tests. JSON is written with 'single quotes', which become double ones in the file. */
#ifndef TESTS_SUPPORT_BANKS_H
#define TESTS_SUPPORT_BANKS_H

#include "Support/animators.h"

/* The key that gives a bank the sheet "s": sheet.png, in 8 by 8 cells of 8x8 pixels. */
#define SHEET "'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 8, 'frameHeight': 8}]"

/* A whole bank with that sheet, and one with a single animation "a" that has these keys too. */
#define BANK(sequences) "{" SHEET ", 'sequences': [" sequences "]}"
#define BANK_OF_A(keys) BANK("{'name': 'a', 'spritesheetId': 's', " keys "}")

/* Also writes sheet.png, if it is not there yet. Returns the path. */
const char *write_bank(const char *name, const char *json);

/* Writes bank.json, and loads it. */
FB_AnimationSet *set_of_bank(const char *json);

/* A file's bytes as text, until the test ends. */
const char *text_of_file(const char *path);

typedef struct Run {
    int status;
    const char *out, *err;
} Run;

/* Runs `flipbook` in this process, from the scratch folder, with this on its standard input. */
Run run_flipbook(const char *input, const char *const *arguments);
#define FLIPBOOK(...) run_flipbook("", FB_LIST(__VA_ARGS__))

/* What `flipbook check bank.json` prints for it. */
const char *problems_of_bank(const char *json);

#endif
