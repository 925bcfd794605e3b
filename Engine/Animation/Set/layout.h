/* Works out where an animation's frames lie in their images, however its definition chose to say so. */
#ifndef FB_ANIMATION_SET_LAYOUT_H
#define FB_ANIMATION_SET_LAYOUT_H

#include "Animation/Set/facing.h"
#include "Animation/Set/frame.h"
#include "Animation/Set/source.h"

typedef struct LayoutVariant {
    FB_Facing facing;
    const FB_Socket *sockets;
    int socketCount;
} LayoutVariant;

typedef ARRAY(FB_FrameEvent) EventList;

typedef struct Layout {
    ARRAY(FramePlan) frames; /* one variant's after another's; the first's have the durations */
    int frameCount;          /* of each variant */
    LayoutVariant variants[FACING_COUNT];
    int variantCount;

    /* What the frames carry. It is only whole in a recipe's layout. */
    EventList events;
    int ownEventCount; /* the rest were taken from another animation */
    const FB_Hurtbox *hurtboxes;
    int hurtboxCount;
    const SDL_FPoint *motion; /* for the first variant. NULL: none */

    struct Layout *origins; /* of what the animation, and then each variant, is `from` */
    int originCount;
    Arena arena;
} Layout;

/* The layout starts zeroed but for any origins, and is to be freed even after a failure. */
bool fb_lay_out(Source *source, const FB_AnimationData *animation, Layout *layout);
void fb_free_layout(Layout *layout);

/* Choosing among a sheet's cells, or among another animation's frames. */
bool fb_check_frame_count(int64_t count);
bool fb_check_cell_choice(const FB_AnimationData *animation);
int fb_count_chosen_cells(const FB_AnimationData *animation, int total);
int fb_chosen_cell(const FB_AnimationData *animation, int frame);

#endif
