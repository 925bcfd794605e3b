#include "Formats/Levels/level_rendering.h"

#include "Core/error.h"
#include "Core/geometry.h"
#include "Formats/Levels/level_pictures.h"
#include "Image/blend.h"

static const SDL_Color OUTLINE_COLOR = { 255, 0, 255, 255 };
static const float CROSS_ARM = 3;

typedef struct Canvas {
    SDL_Surface *pixels;
    SDL_Color *row; /* room for one of them */
    const LevelLayer *layer;
    SDL_FPoint origin; /* the point of the layer that is at the corner */
    float scale;
} Canvas;

/* Clear if the picture does not cover that point. */
static SDL_Color sample(const LevelPicture *picture, SDL_FPoint point)
{
    if (picture->rotation != 0)
        point = fb_add(picture->pivot, fb_rotate(fb_subtract(point, picture->pivot), -picture->rotation));
    double across = ((double)point.x - picture->box.x) / picture->box.w;
    double down = ((double)point.y - picture->box.y) / picture->box.h;
    if (!(across > 0 && across <= 1 && down > 0 && down <= 1))
        return (SDL_Color){ 0 };
    across = picture->flip & SDL_FLIP_HORIZONTAL ? 1 - across : across;
    down = picture->flip & SDL_FLIP_VERTICAL ? 1 - down : down;
    bool transposed = picture->flip & FB_FLIP_DIAGONAL;
    SDL_Rect rect = picture->cutout->rect;

    /* On the line between two pixels it takes the earlier, as rounding the picture's place half up would. */
    const double tie = 1e-4;
    int x = (int)((transposed ? down : across) * rect.w - tie);
    int y = (int)((transposed ? across : down) * rect.h - tie);
    return fb_pixel_row(picture->cutout->page->pixels, rect.y + y)[rect.x + x];
}

static SDL_Rect pixels_under(const Canvas *canvas, SDL_FRect box)
{
    SDL_FPoint size = { (float)canvas->pixels->w, (float)canvas->pixels->h };
    box = fb_place_box(box, (SDL_FPoint){ canvas->scale, canvas->scale },
                       (SDL_FPoint){ -canvas->origin.x * canvas->scale, -canvas->origin.y * canvas->scale });
    SDL_Point low = { (int)floorf(SDL_clamp(box.x, 0, size.x)), (int)floorf(SDL_clamp(box.y, 0, size.y)) };
    SDL_Point high = { (int)ceilf(SDL_clamp(box.x + box.w, 0, size.x)),
                       (int)ceilf(SDL_clamp(box.y + box.h, 0, size.y)) };
    return (SDL_Rect){ low.x, low.y, high.x - low.x, high.y - low.y };
}

static void draw_picture(void *owner, const LevelPicture *picture)
{
    const Canvas *canvas = owner;
    SDL_FPoint corners[4];
    fb_turned_corners(picture->box, picture->pivot, picture->rotation, corners);
    SDL_Rect area = pixels_under(canvas, fb_box_round_points(corners, 4));
    SDL_Color tint = canvas->layer->color;
    Blend blend = { .mode = canvas->layer->additive ? BLEND_ADDITION : BLEND_NORMAL,
                    .opacity = fb_scale_byte(tint.a, picture->alpha) };
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            SDL_FPoint middle = { ((float)(area.x + x) + 0.5F) / canvas->scale, ((float)y + 0.5F) / canvas->scale };
            SDL_Color color = sample(picture, fb_add(canvas->origin, middle));
            canvas->row[x] = (SDL_Color){ (Uint8)fb_scale_byte(color.r, tint.r), (Uint8)fb_scale_byte(color.g, tint.g),
                                          (Uint8)fb_scale_byte(color.b, tint.b), color.a };
        }
        fb_blend_row(fb_pixel_row(canvas->pixels, y) + area.x, canvas->row, area.w, blend);
    }
}

static SDL_Point pixel_at(const Canvas *canvas, SDL_FPoint point)
{
    const float far = 1 << 15;
    point = fb_subtract(point, fb_add(canvas->origin, canvas->layer->offset));
    return (SDL_Point){ (int)floorf(SDL_clamp(point.x * canvas->scale, -far, far)),
                        (int)floorf(SDL_clamp(point.y * canvas->scale, -far, far)) };
}

/* Its ends are in the world. It stays one pixel wide at any scale. */
static void draw_line(const Canvas *canvas, SDL_FPoint from, SDL_FPoint to)
{
    SDL_Point start = pixel_at(canvas, from);
    SDL_Point end = pixel_at(canvas, to);
    int steps = SDL_max(SDL_max(SDL_abs(end.x - start.x), SDL_abs(end.y - start.y)), 1);
    for (int i = 0; i <= steps; i++) {
        SDL_Point at = { start.x + (int)lround((double)(end.x - start.x) * i / steps),
                         start.y + (int)lround((double)(end.y - start.y) * i / steps) };
        if (SDL_PointInRect(&at, &canvas->pixels->clip_rect))
            fb_pixel_row(canvas->pixels, at.y)[at.x] = OUTLINE_COLOR;
    }
}

static void draw_outline(const Canvas *canvas, const FB_LevelObject *object)
{
    for (int i = 0; i + 1 < object->pointCount; i++)
        draw_line(canvas, object->points[i], object->points[i + 1]);
    if (object->pointCount)
        return;
    SDL_FPoint at = object->position;
    if (object->box.w == 0 && object->box.h == 0) {
        draw_line(canvas, (SDL_FPoint){ at.x - CROSS_ARM, at.y }, (SDL_FPoint){ at.x + CROSS_ARM, at.y });
        draw_line(canvas, (SDL_FPoint){ at.x, at.y - CROSS_ARM }, (SDL_FPoint){ at.x, at.y + CROSS_ARM });
        return;
    }
    SDL_FRect box = object->box;
    box.w = SDL_max(box.w - 1 / canvas->scale, 0);
    box.h = SDL_max(box.h - 1 / canvas->scale, 0);
    SDL_FPoint corners[4];
    fb_turned_corners(box, at, object->rotation, corners);
    for (int i = 0; i < 4; i++)
        draw_line(canvas, corners[i], corners[(i + 1) % 4]);
}

static bool draw_outlines(const Canvas *canvas, const Level *level)
{
    const LevelLayer *layer = canvas->layer;
    bool *hasPicture = fb_allocate((size_t)layer->objectCount, sizeof *hasPicture);
    if (!hasPicture)
        return false;
    for (int i = 0; i < layer->decals.count; i++)
        hasPicture[layer->decals.items[i].object - layer->firstObject] = true;
    for (int i = 0; i < layer->objectCount; i++)
        if (!hasPicture[i] && !level->facts.objects[layer->firstObject + i].hidden)
            draw_outline(canvas, &level->facts.objects[layer->firstObject + i]);
    SDL_free(hasPicture);
    return true;
}

static bool draw_layers(Canvas *canvas, const Level *level, bool objects)
{
    SDL_Rect area = level->picturedArea;
    for (int i = 0; i < level->layers.count; i++) {
        const LevelLayer *layer = &level->layers.items[i];
        if (layer->hidden || layer->kind == LAYER_BACKGROUND || (layer->kind == LAYER_OBJECTS && !objects))
            continue;
        canvas->layer = layer;
        canvas->origin = (SDL_FPoint){ (float)area.x - layer->offset.x, (float)area.y - layer->offset.y };
        fb_walk_pictures(layer,
                         &(PictureWalk){ .area = { canvas->origin.x, canvas->origin.y, (float)area.w, (float)area.h },
                                         .Draw = draw_picture,
                                         .canvas = canvas });
        if (layer->objectCount && !draw_outlines(canvas, level))
            return false;
    }
    return true;
}

SDL_Surface *fb_render_level(const Level *level, bool objects, int scale)
{
    SDL_Rect area = level->picturedArea;
    if (!fb_check_image_size((int64_t)area.w * scale, (int64_t)area.h * scale))
        return NULL;
    Canvas canvas = { .pixels = fb_create_surface(area.w * scale, area.h * scale),
                      .row = fb_allocate((size_t)area.w * (size_t)scale, sizeof(SDL_Color)),
                      .scale = (float)scale };
    bool ok = canvas.pixels && canvas.row && draw_layers(&canvas, level, objects);
    SDL_free(canvas.row);
    if (!ok)
        SDL_FreeSurface(canvas.pixels);
    return ok ? canvas.pixels : NULL;
}
