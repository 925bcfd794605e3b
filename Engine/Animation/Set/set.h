/* An animation set: its sources, the ids of its names, and its latest compiled set. */
#ifndef FB_ANIMATION_SET_SET_H
#define FB_ANIMATION_SET_SET_H

#include "Animation/Set/compiled_set.h"
#include "Animation/Set/linker.h"

struct FB_AnimationSet {
    int references;
    bool ownedByEngine;
    const char *name; /* NULL if it has none */
    ImageStore *store;
    Palette palette;
    FB_Pivot pivot; /* these two are as in FB_AnimationSetDef, and are set before it first compiles */
    bool keepSide;
    Arena arena;

    Names names; /* they only grow, which is why ids survive a reload */
    ARRAY(Source *) sources;
    int endOfFiles; /* no source from this position on is a file's */
    uint64_t lastRank;
    Recipes recipes;
    HintCache hints;
    int namesAtLastHints; /* when they were last forgotten for the sake of new names */
    IdMap addedInCode;    /* the ids that the current class has added, and may not add again */

    CompiledSet *compiled;
    int heldCompiledSets; /* of this one and older ones. Each is a reference to the set */
    bool changed;         /* since the latest attempt to compile */
    bool broken;          /* that attempt failed, so the compiled set is an older one */
    char *mistake;        /* why it did */
    bool unloaded;
    StepTable steps;
    NameUsers nameUsers; /* to link again if the name comes or goes */
    NameUsers borrowers; /* to compile again whenever what they are made from is */

    char *firstFailure; /* while CreateAnimations runs: where its first error is kept */
    OnceLog log;

    ARRAY(Source *) failedReads; /* of the latest reload, for the files that they watch */
    char *reloadProblem;
    int pollsSinceFailure;
    bool reloadIsUnfinished; /* memory ran out */
};

FB_AnimationSet *fb_create_set(ImageStore *store, const char *name, Palette palette);
void fb_retain_set(FB_AnimationSet *set);
void fb_release_set(FB_AnimationSet *set);

/* Runs one class's CreateAnimations, which may replace what came before. False if any of its calls failed. */
bool fb_run_create_animations(FB_AnimationSet *set, void (*CreateAnimations)(FB_AnimationSet *set));

/* Adds what `Read` makes of the file. */
bool fb_add_file_to_set(FB_AnimationSet *set, const FB_AnimationFile *file, SourceReader *Read);

/* Ends a public call on the set: a failure gets the set's name, and is remembered or logged. Returns `ok`. */
bool fb_finish_set_call(FB_AnimationSet *set, bool ok);

/* Puts the set's name before the error, and logs that once. */
void fb_log_set_error(FB_AnimationSet *set);

/* The set as it is now, or NULL if it does not compile. Not a new reference. */
CompiledSet *fb_checked_compiled_set(FB_AnimationSet *set);

/* For those already playing it: if it does not compile, that is logged and the last good compiled set stands. */
CompiledSet *fb_latest_compiled_set(FB_AnimationSet *set);

/* ` (did you mean "run"?)`, worked out once for each unknown name. It lasts until the next call on the set. */
const char *fb_hint_for_animation(FB_AnimationSet *set, const char *typed);

/* Takes up changed files and replaced images. On failure the set stays as it was, and has a `reloadProblem`. */
void fb_reload_set(FB_AnimationSet *set, bool imagesWereReplaced);

/*
 * Gives back the compiled set, its images and what was read from files, unless someone plays or holds a compiled set of
 * it. Names, ids and what code has added stay. Whichever call next needs the rest loads it again.
 */
void fb_unload_set(FB_AnimationSet *set);

/* Compiles everything anew, for an owner that has changed the sources by hand. See Linker for `lenient`. */
bool fb_recompile_set(FB_AnimationSet *set, bool lenient);

/* The rest is for this folder. */

/* 0, with an error that suggests a name. */
FB_AnimationId fb_require_animation(FB_AnimationSet *set, const char *name);
void fb_offer_animations(const FB_AnimationSet *set, const Recipes *recipes, Suggestion *suggestion);

bool fb_compile_pending(FB_AnimationSet *set, bool lenient);

/* For when sources have been read again. The second also compiles what they change, or else changes nothing. */
bool fb_gather_set_again(FB_AnimationSet *set);
bool fb_compile_fresh_sources(FB_AnimationSet *set);

/* True at once unless the set is unloaded. */
bool fb_load_set_again(FB_AnimationSet *set);
void fb_forget_failed_reload(FB_AnimationSet *set);

#endif
