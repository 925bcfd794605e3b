#include "Formats/Export/frame_canvas.h"

#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/pose.h"

/* Marks further than this from their frame are cut off, rather than make the picture huge. */
enum { MAX_MARK_REACH = 512, CROSS_ARM = 2 };

static const SDL_Color HITBOX_COLOR = { 255, 0, 0, 255 };
static const SDL_Color HURTBOX_COLOR = { 255, 160, 32, 255 };
static const SDL_Color MOTION_COLOR = { 0, 255, 0, 255 };
static const SDL_Color SOCKET_COLOR = { 0, 255, 255, 255 };
static const SDL_Color PIVOT_COLOR = { 255, 255, 0, 255 };

static const Frame *frame_of(const FrameCanvas *canvas, int number)
{
    return &canvas->clip->facings[canvas->style.facing].frames[number];
}

static int to_pixel(float coordinate)
{
    const float far = 1 << 24;
    return (int)fb_round_pixel(SDL_clamp(coordinate, -far, far));
}

static SDL_Rect untrimmed_box(const Frame *frame)
{
    return (SDL_Rect){ to_pixel(-frame->pivot.x), to_pixel(-frame->pivot.y), (int)frame->size.x, (int)frame->size.y };
}

/* Marks are numbered: the hurtboxes, the events, the sockets, the movement's end, the pivot. A point has no size. */
static int count_marks(const FrameCanvas *canvas, int number)
{
    const Clip *clip = canvas->clip;
    return canvas->style.boxes ? clip->hurtboxCount + clip->eventCount + frame_of(canvas, number)->socketCount + 2 : 0;
}

static const SDL_Color *find_mark_from_pivot(const FrameCanvas *canvas, int number, int mark, SDL_FRect *box)
{
    const Clip *clip = canvas->clip;
    int facing = (int)canvas->style.facing;
    if (mark < clip->hurtboxCount)
        return fb_box_on_frame(clip, &clip->hurtboxes[mark], number, facing, box) ? &HURTBOX_COLOR : NULL;
    mark -= clip->hurtboxCount;
    if (mark < clip->eventCount) {
        const ClipEvent *event = &clip->events[mark];
        bool shows = event->effect == EFFECT_HITBOX && fb_box_on_frame(clip, &event->def, number, facing, box);
        return shows ? &HITBOX_COLOR : NULL;
    }
    mark -= clip->eventCount;

    const Frame *frame = frame_of(canvas, number);
    SDL_FPoint point = { 0, 0 };
    const SDL_Color *color = &PIVOT_COLOR;
    if (mark < frame->socketCount) {
        fb_find_socket(frame, frame->sockets[mark].name, &point);
        color = &SOCKET_COLOR;
    } else if (mark == frame->socketCount && clip->motion) {
        point = fb_frame_motion(clip, number, facing);
        color = &MOTION_COLOR;
    }
    *box = (SDL_FRect){ point.x, point.y, 0, 0 };
    return color;
}

/* NULL if it does not show. The box is from the untrimmed frame's corner. */
static const SDL_Color *find_mark(const FrameCanvas *canvas, int number, int mark, SDL_FRect *box)
{
    const SDL_Color *color = find_mark_from_pivot(canvas, number, mark, box);
    if (!color)
        return NULL;
    box->x += frame_of(canvas, number)->pivot.x;
    box->y += frame_of(canvas, number)->pivot.y;
    return color;
}

static SDL_Rect bounds_with_marks(const FrameCanvas *canvas, int number)
{
    SDL_Rect whole = untrimmed_box(frame_of(canvas, number));
    SDL_Point low = { 0, 0 };
    SDL_Point high = { whole.w, whole.h };
    for (int mark = 0; mark < count_marks(canvas, number); mark++) {
        SDL_FRect box;
        if (find_mark(canvas, number, mark, &box)) {
            low = (SDL_Point){ SDL_min(low.x, to_pixel(box.x)), SDL_min(low.y, to_pixel(box.y)) };
            high = (SDL_Point){ SDL_max(high.x, to_pixel(box.x + box.w)), SDL_max(high.y, to_pixel(box.y + box.h)) };
        }
    }
    low = (SDL_Point){ SDL_max(low.x, -MAX_MARK_REACH), SDL_max(low.y, -MAX_MARK_REACH) };
    high = (SDL_Point){ SDL_min(high.x, whole.w + MAX_MARK_REACH), SDL_min(high.y, whole.h + MAX_MARK_REACH) };
    return (SDL_Rect){ whole.x + low.x, whole.y + low.y, high.x - low.x, high.y - low.y };
}

bool fb_create_frame_canvas(const Clip *clip, int firstFrame, int frameCount, CanvasStyle style, FrameCanvas *canvas)
{
    style.scale = SDL_max(style.scale, 1);
    style.flip ^= clip->facings[style.facing].mirrored;
    *canvas = (FrameCanvas){ .clip = clip, .style = style };
    for (int number = firstFrame; number < firstFrame + frameCount; number++) {
        SDL_Rect bounds = bounds_with_marks(canvas, number);
        SDL_UnionRect(&canvas->bounds, &bounds, &canvas->bounds);
    }
    if (fb_check_image_size((int64_t)canvas->bounds.w * style.scale, (int64_t)canvas->bounds.h * style.scale))
        canvas->picture = fb_create_surface(canvas->bounds.w * style.scale, canvas->bounds.h * style.scale);
    return canvas->picture != NULL;
}

static void fill(const FrameCanvas *canvas, SDL_Rect rect, SDL_Color color)
{
    const SDL_Surface *picture = canvas->picture;
    for (int y = SDL_max(rect.y, 0); y < SDL_min(rect.y + rect.h, picture->h); y++)
        for (int x = SDL_max(rect.x, 0); x < SDL_min(rect.x + rect.w, picture->w); x++)
            fb_pixel_row(picture, y)[canvas->style.flip ? picture->w - 1 - x : x] = color;
}

/* Lines stay one pixel wide at any scale. */
static void draw_mark(const FrameCanvas *canvas, SDL_Point corner, SDL_FRect box, SDL_Color color)
{
    float scale = (float)canvas->style.scale;
    int left = to_pixel(((float)corner.x + box.x) * scale);
    int top = to_pixel(((float)corner.y + box.y) * scale);
    if (box.w == 0) {
        left -= left == canvas->picture->w;
        top -= top == canvas->picture->h;
        fill(canvas, (SDL_Rect){ left - CROSS_ARM, top, 2 * CROSS_ARM + 1, 1 }, color);
        fill(canvas, (SDL_Rect){ left, top - CROSS_ARM, 1, 2 * CROSS_ARM + 1 }, color);
        return;
    }
    int width = SDL_max(to_pixel(box.w * scale), 1);
    int height = SDL_max(to_pixel(box.h * scale), 1);
    fill(canvas, (SDL_Rect){ left, top, width, 1 }, color);
    fill(canvas, (SDL_Rect){ left, top + height - 1, width, 1 }, color);
    fill(canvas, (SDL_Rect){ left, top, 1, height }, color);
    fill(canvas, (SDL_Rect){ left + width - 1, top, 1, height }, color);
}

void fb_draw_on_canvas(const FrameCanvas *canvas, int frame)
{
    const Frame *shown = frame_of(canvas, frame);
    SDL_Rect whole = untrimmed_box(shown);
    SDL_Point corner = { whole.x - canvas->bounds.x, whole.y - canvas->bounds.y };
    SDL_Point at = { corner.x + to_pixel(shown->offset.x + shown->pivot.x),
                     corner.y + to_pixel(shown->offset.y + shown->pivot.y) };
    SDL_Rect from = shown->cutout.rect;
    int scale = canvas->style.scale;

    SDL_FillRect(canvas->picture, NULL, 0);
    for (int y = 0; y < from.h; y++) {
        const SDL_Color *row = fb_pixel_row(shown->cutout.page->pixels, from.y + y) + from.x;
        for (int x = 0; x < from.w; x++)
            fill(canvas, (SDL_Rect){ (at.x + x) * scale, (at.y + y) * scale, scale, scale }, row[x]);
    }
    for (int mark = 0; mark < count_marks(canvas, frame); mark++) {
        SDL_FRect box;
        const SDL_Color *color = find_mark(canvas, frame, mark, &box);
        if (color)
            draw_mark(canvas, corner, box, *color);
    }
}
