#include "Animation/Set/set.h"
#include "Core/paths.h"
#include "Editor/Model/compiled_document.h"
#include "Editor/editor_state.h"
#include "Image/decode.h"
#include "Image/pixels.h"

enum { LONGEST_SIDE = 256, MOST_WIDTH_TO_HEIGHT = 6 };

/* All of a file of animations is compiled for its one picture, while the window waits. */
enum { MOST_ANIMATION_BYTES = 1 << 20 };

void fb_drop_thumbnails(Thumbnails *thumbnails)
{
    for (int i = 0; i < MOST_FILE_THUMBNAILS; i++) {
        if (thumbnails->files[i].texture)
            SDL_DestroyTexture(thumbnails->files[i].texture);
        thumbnails->files[i] = (FileThumbnail){ 0 };
    }
}

static void keep_picture(Editor *editor, FileThumbnail *thumbnail, SDL_Surface *pixels, SDL_Rect part)
{
    if (SDL_RectEmpty(&part))
        return;
    int shrink = (SDL_max(part.w, part.h) + LONGEST_SIDE - 1) / LONGEST_SIDE;
    thumbnail->size = (SDL_Point){ SDL_max(part.w / shrink, 1), SDL_max(part.h / shrink, 1) };
    SDL_Surface *small = fb_create_surface(thumbnail->size.x, thumbnail->size.y);
    if (small && SDL_SoftStretch(pixels, &part, small, NULL) == 0)
        thumbnail->texture = SDL_CreateTextureFromSurface(editor->renderer, small);
    SDL_FreeSurface(small);
}

static void read_image(Editor *editor, FileThumbnail *thumbnail, const char *path)
{
    SDL_Surface *image = fb_read_image(&(Files){ .root = "" }, path);
    if (!image) {
        SDL_strlcpy(thumbnail->caption, "cannot be read", sizeof thumbnail->caption);
        return;
    }
    SDL_snprintf(thumbnail->caption, sizeof thumbnail->caption, "%dx%d", image->w, image->h);
    SDL_Rect ink = fb_visible_part(image, image->clip_rect);
    ink.w = SDL_min(ink.w, MOST_WIDTH_TO_HEIGHT * ink.h);
    keep_picture(editor, thumbnail, image, ink);
    SDL_FreeSurface(image);
}

static bool is_large(const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file)
        return false;
    Sint64 size = SDL_RWsize(file);
    SDL_RWclose(file);
    return size > MOST_ANIMATION_BYTES;
}

static void read_animations(Editor *editor, FileThumbnail *thumbnail, const char *path)
{
    if (is_large(path)) {
        SDL_strlcpy(thumbnail->caption, "too large for a preview", sizeof thumbnail->caption);
        return;
    }
    Document *document = fb_open_document(path, (DocumentOptions){ .assetRoot = editor->documentOptions.assetRoot });
    FB_AnimationSet *set = document ? fb_preview_set(document) : NULL;
    const CompiledSet *compiled = set ? fb_latest_compiled_set(set) : NULL;
    const Clip *clip = compiled && compiled->lastId ? fb_clip(compiled, 1) : NULL;
    if (clip) {
        const Cutout *cutout = &clip->facings[FB_FACING_NONE].frames[0].cutout;
        int count = (int)compiled->lastId;
        SDL_snprintf(thumbnail->caption, sizeof thumbnail->caption, "%d animation%s", count, count == 1 ? "" : "s");
        if (cutout->page)
            keep_picture(editor, thumbnail, cutout->page->pixels, cutout->ink);
    }
    fb_close_document(document);
}

/* NULL while it has to wait. */
static FileThumbnail *find_thumbnail(Editor *editor, const char *path)
{
    Thumbnails *thumbnails = &editor->thumbnails;
    uint64_t key = fb_hash_bytes(path, SDL_strlen(path)) ^ fb_path_info(path).stamp;
    FileThumbnail *oldest = thumbnails->files;
    for (FileThumbnail *file = thumbnails->files; file < thumbnails->files + MOST_FILE_THUMBNAILS; file++) {
        if (file->key == key)
            return file;
        oldest = file->usedAt < oldest->usedAt ? file : oldest;
    }
    uint64_t began = SDL_GetTicks64();
    if (began < thumbnails->restsUntil) {
        editor->isMoving = true;
        return NULL;
    }
    if (oldest->texture)
        SDL_DestroyTexture(oldest->texture);
    *oldest = (FileThumbnail){ .key = key };
    if (fb_has_any_extension(path, fb_image_extensions))
        read_image(editor, oldest, path);
    else if (fb_has_any_extension(path, FB_LIST("json", "aseprite", "ase", "gif", "anim", "atlas")))
        read_animations(editor, oldest, path);
    uint64_t taken = SDL_GetTicks64() - began;
    thumbnails->restsUntil = taken > 5 ? began + 2 * taken : 0;
    return oldest;
}

const char *fb_draw_file_thumbnail(Editor *editor, const char *path, SDL_FRect room)
{
    FileThumbnail *thumbnail = find_thumbnail(editor, path);
    if (!thumbnail)
        return "";
    thumbnail->usedAt = ++editor->thumbnails.uses;
    SDL_FPoint size = { (float)thumbnail->size.x, (float)thumbnail->size.y };
    float scale = fb_fitting_scale(size, (SDL_FPoint){ room.w, room.h });
    SDL_FRect box = { room.x + room.w - size.x * scale, room.y + (room.h - size.y * scale) / 2, size.x * scale,
                      size.y * scale };
    if (thumbnail->texture) {
        fb_ui_fill(box, BACKDROP_COLOR);
        fb_ui_image(thumbnail->texture, (SDL_Rect){ 0, 0, thumbnail->size.x, thumbnail->size.y }, box);
        fb_ui_note("thumbnail", fb_path_name(path), box);
    }
    return thumbnail->caption;
}
