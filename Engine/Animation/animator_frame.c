/* An animator's current frame: its picture, boxes and sockets, with flip and facing applied. */
#include "Animation/animator.h"

#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/pose.h"

static const Frame *current_frame(FB_Animator *animator, unsigned *flip)
{
    const Playback *playback = fb_animator_playback(animator);
    *flip = playback ? animator->flip : 0;
    return playback ? fb_playback_frame(playback, flip) : NULL;
}

static int list_boxes(FB_Animator *animator, BoxWalker *Next, FB_Hitbox *boxes, int capacity)
{
    unsigned flip = 0;
    int count = current_frame(animator, &flip) ? fb_list_boxes(&animator->playback, Next, boxes, capacity) : 0;
    for (int i = 0; boxes && i < SDL_min(count, capacity); i++)
        boxes[i].box = fb_place_box(boxes[i].box, fb_flip_signs(flip), (SDL_FPoint){ 0, 0 });
    return count;
}

int FB_GetAnimatorHitboxes(FB_Animator *animator, FB_Hitbox *hitboxes, int capacity)
{
    return list_boxes(animator, fb_next_hitbox, hitboxes, capacity);
}

int FB_GetAnimatorHurtboxes(FB_Animator *animator, FB_Hitbox *hurtboxes, int capacity)
{
    return list_boxes(animator, fb_next_hurtbox, hurtboxes, capacity);
}

bool FB_GetAnimatorSocketOffset(FB_Animator *animator, const char *socket, SDL_FPoint *offset)
{
    unsigned flip = 0;
    if (!animator || !fb_require_socket(current_frame(animator, &flip), socket, offset))
        return false;
    *offset = fb_multiply(*offset, fb_flip_signs(flip));
    return true;
}

bool FB_GetAnimatorPicture(FB_Animator *animator, FB_Picture *picture)
{
    unsigned flip = 0;
    const Frame *current = current_frame(animator, &flip);
    if (!current || !picture)
        return animator && FAIL("%s", picture ? "there is no current animation" : "there is no place for the picture");
    SDL_FRect box = fb_place_box(fb_cutout_box(current), fb_flip_signs(flip), (SDL_FPoint){ 0, 0 });
    *picture = (FB_Picture){ .page = current->cutout.page->pixels,
                             .srcRect = current->cutout.rect,
                             .flip = (SDL_RendererFlip)flip,
                             .offset = { box.x, box.y },
                             .size = { (int)current->size.x, (int)current->size.y } };
    return true;
}
