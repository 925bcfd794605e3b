/* Keeps track of each opening of a hitbox, and of what it has hit. Finds a frame's hitboxes and hurtboxes. */
#ifndef FB_ANIMATION_PLAYBACK_HITBOXES_H
#define FB_ANIMATION_PLAYBACK_HITBOXES_H

#include "Animation/Playback/playback.h"

/* NULL if it is not open. */
ActiveHitbox *fb_find_open_hitbox(const Playback *playback, const ClipEvent *event);

/* A frame that the hitbox covers is showing. It opens, unless it is open. */
bool fb_show_hitbox(Playback *playback, const ClipEvent *event, int frame);
void fb_close_hitbox(Playback *playback, const ClipEvent *event);

/* Whether this is the first time that the opening has met the target. */
bool fb_record_hit(Playback *playback, const ActiveHitbox *hitbox, uint64_t target);

/* Everything shown so far has been tested: forgets the openings that have closed. */
void fb_settle_hitboxes(Playback *playback);

/* A hitbox or a hurtbox, from the frame's pivot and unflipped. False if empty, or not for this frame or facing. */
bool fb_box_on_frame(const Clip *clip, const FB_FrameEvent *def, int frame, int facing, SDL_FRect *box);

/* The live ones in turn, from the pivot and unflipped. The cursor starts at 0. */
typedef bool BoxWalker(const Playback *playback, int *cursor, FB_Hitbox *live);
BoxWalker fb_next_hitbox, fb_next_hurtbox;

/* All of those. Returns how many there are, and fills in as many as fit. */
int fb_list_boxes(const Playback *playback, BoxWalker *Next, FB_Hitbox *boxes, int capacity);

#endif
