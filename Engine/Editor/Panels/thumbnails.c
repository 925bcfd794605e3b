#include "Editor/editor_state.h"

enum { MOST_FRAMES_FITTED = 32 };

float fb_fitting_scale(SDL_FPoint size, SDL_FPoint room)
{
    float scale = SDL_min(room.x / SDL_max(size.x, 1), room.y / SDL_max(size.y, 1));
    return scale >= 1 ? floorf(scale) : scale;
}

void fb_draw_thumbnail(Editor *editor, const Clip *clip, FB_Facing facing, int frame, SDL_FRect room)
{
    const Frame *frames = clip->facings[facing].frames;
    AtlasPage *page = frames[frame].cutout.page;
    const PageTexture *texture = page ? fb_upload_page(&editor->timeline.thumbnails, page, 0) : NULL;
    if (!texture || SDL_RectEmpty(&frames[frame].cutout.ink))
        return;
    SDL_FRect bounds = fb_ink_box(&frames[frame]);
    for (int i = 0; i < SDL_min(clip->frameCount, MOST_FRAMES_FITTED); i++)
        bounds = fb_join_boxes(bounds, fb_ink_box(&frames[i]));
    float scale = fb_fitting_scale((SDL_FPoint){ bounds.w, bounds.h }, (SDL_FPoint){ room.w, room.h });
    SDL_FPoint pivot = { room.x + room.w / 2 - (bounds.x + bounds.w / 2) * scale,
                         room.y + room.h / 2 - (bounds.y + bounds.h / 2) * scale };
    fb_ui_image(texture->texture, frames[frame].cutout.ink,
                fb_place_box(fb_ink_box(&frames[frame]), (SDL_FPoint){ scale, scale }, pivot));
}
