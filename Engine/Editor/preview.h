/* Plays the document with the engine's own animator. To pause is not to step it, so requests are judged as in play. */
#ifndef FB_EDITOR_PREVIEW_H
#define FB_EDITOR_PREVIEW_H

#include "Animation/Set/compiled_set.h"
#include "Editor/editor.h"
#include "Editor/target.h"

#include <flipbook/animator.h>

enum { REPORT_CAPACITY = 256 };

typedef struct Preview {
    FB_Animator *animator; /* NULL without a document */
    CompiledSet *compiled; /* held for the frame, so that an edit does not free what is being drawn */
    bool withGraph;
    bool wantsRestart;
    bool playing;
    bool atStart; /* stopped at either end, so that playing begins afresh, with the first frame's sounds */
    uint64_t steppedAt;

    float speed;
    bool overridesLoop, loop;
    bool flipped, muted;
    FB_Facing facing;
    SDL_FPoint travel; /* how far the frames' motion has taken it */
    Target target;

    char report[REPORT_CAPACITY]; /* on the latest request */
    bool reportIsRefusal;

    Files files;
    Audio audio;
    Registry sounds; /* never collected, so each is read once */
    bool triedAudio;
    const Sounds *gameSounds; /* NULL when the editor runs alone */
} Preview;

bool fb_init_preview(Preview *preview, EditorOptions options);
void fb_free_preview(Preview *preview);

/* Takes up edits and the selection. */
void fb_load_preview(Editor *editor);
void fb_unload_preview(Preview *preview);

/* True if it now looks different. */
bool fb_step_preview(Editor *editor, uint64_t now);

void fb_toggle_playing(Editor *editor);
void fb_stop_preview(Editor *editor);
void fb_reset_preview(Editor *editor);
void fb_turn_preview(Editor *editor, FB_Facing facing, bool flipped);

/* As a scale: by the flip, and by a facing that is another one mirrored. */
SDL_FPoint fb_preview_mirroring(const Preview *preview, const Clip *clip);

/* Pauses on a frame of the animation that is showing, or of the chosen one. */
void fb_scrub_preview(Editor *editor, int frame);
void fb_show_chosen_frame(Editor *editor, int frame);

void fb_request_in_preview(Editor *editor, const char *animation);

/* NULL if the animation has errors, or there is none. */
const Clip *fb_chosen_clip(const Editor *editor);
const Clip *fb_showing_clip(const Editor *editor);

/* The chosen animation's frame that is showing, or NONE. */
int fb_chosen_frame(const Editor *editor);

#endif
