/* Drawing as SDL's own examples do: one SDL_RenderCopyEx a sprite, with batching on. */
#include "population.h"

#include <stdlib.h>

typedef struct Sprite {
    SDL_Texture *texture;
    SDL_Rect from, to;
    SDL_RendererFlip flip;
} Sprite;

typedef struct Picture {
    SDL_Renderer *renderer;
    SDL_Texture *textures[ANIMATIONS * FRAMES];
    int count;
    Sprite sprites[];
} Picture;

static void draw(void *state)
{
    const Picture *picture = state;
    clear_picture(picture->renderer);
    for (const Sprite *sprite = picture->sprites; sprite < picture->sprites + picture->count; sprite++)
        SDL_RenderCopyEx(picture->renderer, sprite->texture, &sprite->from, &sprite->to, 0, NULL, sprite->flip);
    require(SDL_RenderFlush(picture->renderer) == 0, "SDL_RenderFlush");
}

static uint64_t digest(void *state)
{
    draw(state);
    return digest_picture(((Picture *)state)->renderer);
}

static void destroy(void *state)
{
    Picture *picture = state;
    for (int i = 0; i < ANIMATIONS * FRAMES && picture->textures[i]; i++)
        SDL_DestroyTexture(picture->textures[i]);
    free(picture);
}

static SDL_Rect cell(int number)
{
    return (SDL_Rect){ number % FRAMES * FRAME_WIDTH, number / FRAMES * FRAME_HEIGHT, FRAME_WIDTH, FRAME_HEIGHT };
}

Side sdl_drawing(const Crowd *crowd, SDL_Renderer *renderer, bool texturePerFrame)
{
    Picture *picture = calloc(1, sizeof *picture + (size_t)crowd->count * sizeof(Sprite));
    require(picture != NULL, "allocating");
    picture->renderer = renderer;
    picture->count = crowd->count;
    SDL_Surface *sheet = make_sheet();
    for (int i = 0; i < (texturePerFrame ? ANIMATIONS * FRAMES : 1); i++)
        picture->textures[i] = upload_from_sheet(renderer, sheet, texturePerFrame ? cell(i) : sheet->clip_rect);
    SDL_FreeSurface(sheet);

    for (int i = 0; i < crowd->count; i++) {
        const Member *member = &crowd->members[i];
        int number = member->animation * FRAMES + member->frame;
        picture->sprites[i] = (Sprite){ .texture = picture->textures[texturePerFrame ? number : 0],
                                        .from = cell(texturePerFrame ? 0 : number),
                                        .to = { member->position.x, member->position.y, FRAME_WIDTH, FRAME_HEIGHT },
                                        .flip = member->flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE };
    }
    return (Side){ picture, draw, digest, destroy };
}
