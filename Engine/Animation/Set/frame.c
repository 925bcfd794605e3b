#include "Animation/Set/frame.h"

#include "Core/error.h"

#include <string.h>

static bool lies_within(SDL_Rect rect, int width, int height)
{
    return rect.x >= 0 && rect.y >= 0 && rect.w <= width - rect.x && rect.h <= height - rect.y;
}

bool fb_plan_frame(Image *image, FB_FrameData data, FramePlan *plan)
{
    const SDL_Surface *pixels = image->pixels;
    SDL_Rect rect = data.srcRect;
    if (rect.x == 0 && rect.y == 0 && rect.w == 0 && rect.h == 0)
        rect = (SDL_Rect){ 0, 0, pixels->w, pixels->h };
    if (rect.w <= 0 || rect.h <= 0)
        return FAIL("srcRect {%d, %d, %d, %d} needs a positive width and height", rect.x, rect.y, rect.w, rect.h);
    if (!lies_within(rect, pixels->w, pixels->h))
        return FAIL("srcRect {%d, %d, %d, %d} lies outside the image, which is %dx%d", rect.x, rect.y, rect.w, rect.h,
                    pixels->w, pixels->h);

    SDL_Rect upright = { data.trimOffset.x, data.trimOffset.y, data.rotated ? rect.h : rect.w,
                         data.rotated ? rect.w : rect.h };
    if (data.size.x == 0 && data.size.y == 0)
        data.size = (SDL_Point){ upright.w, upright.h };
    if (!fb_check_image_size(data.size.x, data.size.y) || !fb_check_pivot(data.pivot))
        return false;
    if (!lies_within(upright, data.size.x, data.size.y))
        return FAIL("%dx%d pixels at trimOffset {%d, %d} stick out of the untrimmed size, %dx%d", upright.w, upright.h,
                    upright.x, upright.y, data.size.x, data.size.y);
    data.srcRect = rect;
    *plan = (FramePlan){ image, data };
    return true;
}

static FrameQuad make_quad(const Frame *frame)
{
    SDL_Rect ink = frame->cutout.ink;
    SDL_Point inset = { ink.x - frame->cutout.rect.x, ink.y - frame->cutout.rect.y };
    SDL_FPoint offset = frame->offset;
    const int left[] = { (int)fb_round_pixel(offset.x) + inset.x, (int)fb_round_pixel(-offset.x) - inset.x - ink.w };
    const int top[] = { (int)fb_round_pixel(offset.y) + inset.y, (int)fb_round_pixel(-offset.y) - inset.y - ink.h };

    FrameQuad quad;
    fb_set_corners(quad.corners, 0, 0, (float)ink.w, (float)ink.h);
    for (unsigned flip = 0; flip < 4; flip++) {
        quad.offsets[flip] = (SDL_Point){ left[flip & 1], top[flip >> 1] };
        fb_set_texels(quad.texels[flip], &frame->cutout, ink, flip);
    }
    return quad;
}

void fb_shape_frame(Frame *frame, const FB_FrameData *data)
{
    frame->size = (SDL_FPoint){ (float)data->size.x, (float)data->size.y };
    frame->pivot = fb_add(fb_multiply(fb_anchor_fraction(data->pivot.anchor), frame->size), data->pivot.offset);
    frame->offset = fb_subtract((SDL_FPoint){ (float)data->trimOffset.x, (float)data->trimOffset.y }, frame->pivot);
    frame->quad = make_quad(frame);
}

bool fb_cut_frame(ImageStore *store, const FramePlan *plan, Frame *frame)
{
    if (!fb_cut_image(&store->atlas, plan->image, plan->data.srcRect, plan->data.rotated, &frame->cutout))
        return false;
    fb_shape_frame(frame, &plan->data);
    return true;
}

bool fb_check_pivot(FB_Pivot pivot)
{
    if ((unsigned)pivot.anchor > FB_ANCHOR_BOTTOM_RIGHT)
        return FAIL("the pivot's anchor, %d, is not an FB_Anchor", (int)pivot.anchor);
    return fb_is_point(pivot.offset) || FAIL("the pivot's offset is not finite");
}

bool fb_check_motion(const SDL_FPoint *motion, int count, int frameCount)
{
    if (!fb_check_array("motion", motion, count))
        return false;
    if (count && count != frameCount)
        return FAIL("its motion has %d movements for %d frames", count, frameCount);
    for (int i = 0; i < count; i++)
        if (!fb_is_point(motion[i]))
            return FAIL("the movement of frame %d is not finite", i);
    return true;
}

static bool check_socket(const FB_Socket *socket, int frameCount)
{
    if (!fb_check_array("points", socket->points, socket->pointCount))
        return false;
    if (socket->pointCount < 1 || socket->pointCount > frameCount)
        return FAIL("it has %d points for %d frames", socket->pointCount, frameCount);
    for (int i = 0; i < socket->pointCount; i++)
        if (!fb_is_point(socket->points[i]))
            return FAIL("point %d is not finite", i);
    return true;
}

bool fb_check_sockets(const FB_Socket *sockets, int count, int frameCount)
{
    if (!fb_check_array("sockets", sockets, count))
        return false;
    for (int i = 0; i < count; i++) {
        if (!sockets[i].name || !*sockets[i].name)
            return FAIL("socket %d has no name", i);
        if (!check_socket(&sockets[i], frameCount))
            return FAIL_IN("socket \"%s\"", sockets[i].name);
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(sockets[earlier].name, sockets[i].name) == 0)
                return FAIL("two sockets are named \"%s\"", sockets[i].name);
    }
    return true;
}

SDL_FPoint fb_anchor_fraction(FB_Anchor anchor)
{
    int cell = (anchor == FB_ANCHOR_DEFAULT ? FB_ANCHOR_CENTER : (int)anchor) - FB_ANCHOR_TOP_LEFT;
    int column = cell % 3;
    int row = cell / 3;
    return (SDL_FPoint){ (float)column / 2, (float)row / 2 };
}

bool fb_find_socket(const Frame *frame, const char *name, SDL_FPoint *offset)
{
    for (int i = 0; i < frame->socketCount; i++) {
        const FB_Socket *socket = &frame->sockets[i];
        if (strcmp(socket->name, name) == 0) {
            *offset = fb_subtract(socket->points[SDL_min(frame->number, socket->pointCount - 1)], frame->pivot);
            return true;
        }
    }
    return false;
}

bool fb_require_socket(const Frame *frame, const char *name, SDL_FPoint *offset)
{
    if (!name || !offset)
        return FAIL("a socket needs a name, and a place for the answer");
    if (!frame)
        return FAIL("there is no socket \"%s\": nothing is showing", name);
    if (fb_find_socket(frame, name, offset))
        return true;
    Suggestion suggestion = { .typed = name };
    for (int i = 0; i < frame->socketCount; i++)
        fb_offer_name(&suggestion, frame->sockets[i].name);
    return FAIL("the current sprite has no socket \"%s\"%s", name, fb_suggestion_hint(&suggestion));
}
