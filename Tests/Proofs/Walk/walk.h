/*
 * A seeded random walk over the public API. Each function has a row, and the walk makes one call after another from
 * rows taken at random; so do its callbacks. It goes in laps, each of which starts from nothing with a seed of its own,
 * and must leave nothing behind.
 */
#ifndef PROOFS_WALK_H
#define PROOFS_WALK_H

#include <flipbook/editor.h>
#include <flipbook/flipbook.h>

#include <stdio.h>

typedef enum Outcome {
    SKIPPED,  /* no call was made */
    FAILED,   /* so there must be an error, and the subject must be as it was */
    NOTHING,  /* a question was answered with false, zero or NULL */
    SUCCEEDED /* or was answered with something else */
} Outcome;

typedef struct Row {
    const char *name;
    int weight; /* how often it is taken, beside the others */
    Outcome (*Call)(void);
} Row;

void add_row(Row row);

/* A row whose body follows. */
#define ROW(weight, Function)                                     \
    static Outcome call_##Function(void);                         \
    __attribute__((constructor)) static void add_##Function(void) \
    {                                                             \
        add_row((Row){ #Function, weight, call_##Function });     \
    }                                                             \
    static Outcome call_##Function(void)

/* The last line is there to take the semicolon. */
#define SHORT_ROW(weight, Function, outcome) \
    ROW(weight, Function)                    \
    {                                        \
        return outcome;                      \
    }                                        \
    struct Function

#define COMMAND(weight, Function, ...) SHORT_ROW(weight, Function, done(OBSERVE(Function(__VA_ARGS__))))
#define QUESTION(weight, Function, ...) SHORT_ROW(weight, Function, answered(OBSERVE(Function(__VA_ARGS__))))
#define PROCEDURE(weight, Function, ...) SHORT_ROW(weight, Function, (Function(__VA_ARGS__), returned()))

Outcome done(bool ok);
Outcome answered(bool something);
Outcome returned(void);

/* Checks that a result is sound, adds it to the lap's digest, and tells whether it is more than zero or NULL. */
/* clang-format off */
#define OBSERVE(result) _Generic((result),    \
    char *: observe_text,                     \
    const char *: observe_text,               \
    SDL_FPoint: observe_point,                \
    SDL_FRect: observe_box,                   \
    FB_GameObject: observe_object,            \
    FB_PlaybackInfo: observe_playback,        \
    FB_Camera: observe_camera,                \
    void *: observe_pointer,                  \
    FB_Engine *: observe_pointer,             \
    FB_Scene *: observe_pointer,              \
    FB_AnimationSet *: observe_pointer,       \
    SDL_Renderer *: observe_pointer,          \
    default: observe_number)(result)
/* clang-format on */

bool observe_number(double number);
bool observe_text(const char *text);
bool observe_point(SDL_FPoint point);
bool observe_box(SDL_FRect box);
bool observe_object(FB_GameObject object);
bool observe_playback(FB_PlaybackInfo info);
bool observe_camera(FB_Camera camera);
bool observe_pointer(const void *pointer);
void observe_bytes(const void *bytes, size_t size);
void observe_frame_event(const FB_FrameEvent *event);
void observe_event(const FB_AnimationEvent *event);
void observe_hitboxes(const FB_Hitbox *hitboxes, int count);

/* Returns the digest of all that was observed, and starts another. */
uint64_t take_digest(void);

_Noreturn void fail(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);
#define REQUIRE(condition, ...) ((condition) ? (void)0 : fail(__VA_ARGS__))

/* Adds to the line of the call in hand, if calls are being shown. */
void trace(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

/* Where the walk is, for whoever must say so after a crash. */
typedef struct Progress {
    uint64_t lapSeed;
    long call; /* of the lap */
    const char *function;
} Progress;

/* Returns the lap's digest. */
uint64_t walk_lap(uint64_t seed, long calls, Progress *progress);

/* What a callback was told. The calls that it makes favour these. */
typedef struct Occasion {
    const char *callback;
    FB_Engine *engine;
    FB_Scene *scene;
    FB_GameObject self, other;
    FB_Animator *animator;
    bool rare; /* so it reacts more often */
} Occasion;

/* All zero outside callbacks. */
Occasion current_occasion(void);

/* What every callback does: now and then, a few calls of its own. */
void react(Occasion occasion);

/* In a few calls, callbacks restart each animation that they hear of, for longer than the engine will let them. */
bool time_to_run_away(void);

/* Counts the calls that were made outside callbacks. */
long outer_call_number(void);

/* The call in hand was given a null engine, scene, set or object, so it may keep the earlier error. */
void note_null_argument(void);

/* Zeroed memory that is freed as soon as the call returns, so that a pointer kept to it is found out. */
void *temporary(size_t count, size_t size);
#define TEMPORARY(Type, count) ((Type *)temporary((size_t)(count), sizeof(Type)))

/* An object or an animator. */
typedef struct Player {
    FB_GameObject object;
    FB_Animator *animator;
} Player;

/* If the call in hand fails, it must leave this one as it is now. */
void watch(Player subject);

/* A hash of all that can be read from it. */
uint64_t fingerprint(Player player);

/* For each function and each kind of callback: how many calls were made of it or from it, and how many succeeded. */
void add_tally(const char *name);
void count_call(const char *name, bool succeeded);
void write_tallies(FILE *file);

#endif
