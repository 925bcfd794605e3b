/* What compiling some files found: their problems, and the names that they may leave to each other to define. */
#ifndef FB_FORMATS_FINDINGS_H
#define FB_FORMATS_FINDINGS_H

#include "Formats/Json/json_reading.h"

typedef struct NameUse {
    const char *name;
    const JsonAt *at;
    Severity severity; /* if no animation has the name */
} NameUse;

/* Empty when zeroed. */
typedef struct Findings {
    bool wantsAdvice; /* also warn of what may well be meant, which a game should not log */
    Problems problems;
    Names animations;
    ARRAY(NameUse) uses;
    Arena arena;
} Findings;

/* Notes that the value at this place names an animation. */
bool fb_note_name_use(Findings *findings, JsonAt at, const char *name, Severity severity);

/* After the last file, lists the uses of names that none of them defined. */
void fb_check_name_uses(Findings *findings);

/* fb_suggestion_hint among the names, or "". It lasts as long as the suggestion. */
const char *fb_suggest_from(const Names *names, const Problems *problems, Suggestion *suggestion);

/* Its index, or -1 with an error listed. A NULL name gives -1 alone. */
int fb_look_up_name(const Names *names, const char *kind, JsonAt at, const char *name);

void fb_free_findings(Findings *findings);

#endif
