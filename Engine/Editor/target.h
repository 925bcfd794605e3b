/* A second character who stands in the preview, to be struck. Places are from where the first one starts. */
#ifndef FB_EDITOR_TARGET_H
#define FB_EDITOR_TARGET_H

#include "Animation/Set/frame.h"
#include "Editor/editor.h"

#include <flipbook/animator.h>

enum { MOST_LIVE_BOXES = 64, TARGET_NAME_CAPACITY = 256 };

typedef struct Strike {
    const FB_FrameEvent *hitbox;
    const char *hurtbox; /* NULL for a target that has none, and is hit anywhere on its picture */
    SDL_FRect overlap;
} Strike;

typedef struct Target {
    FB_Animator *animator; /* NULL while there is no target */
    char stance[TARGET_NAME_CAPACITY], reaction[TARGET_NAME_CAPACITY];
    SDL_FPoint position;
    bool placed;

    /* One opening of a hitbox hits once. */
    const FB_FrameEvent *spent[MOST_LIVE_BOXES];
    int spentCount;
    int hitCount;
    double flashLeft;
    char report[TARGET_NAME_CAPACITY];
} Target;

/* What a frame shows, without the transparent pixels round it, from its pivot. */
SDL_FRect fb_ink_box(const Frame *frame);

void fb_show_target(Editor *editor, bool shown);
void fb_remove_target(Target *target);

/* Stands it in its stance, not yet hit, and facing the first. */
void fb_reset_target(Editor *editor);

/* After the first character has been stepped. True if it now looks different. */
bool fb_step_target(Editor *editor, double seconds);

/* Its picture's. Empty if it shows nothing. */
SDL_FRect fb_target_bounds(const Target *target);

/* Its hurtboxes, or its picture's box if its animation has none. Returns how many. */
int fb_list_target_boxes(const Target *target, FB_Hitbox boxes[MOST_LIVE_BOXES]);

/* Where the live hitboxes touch it now, one for each. Returns how many. */
int fb_list_strikes(const Editor *editor, Strike strikes[MOST_LIVE_BOXES]);

#endif
