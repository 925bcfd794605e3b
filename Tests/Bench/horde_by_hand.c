/*
 * The horde as a programmer writes it in an afternoon: arrays, a grid rebuilt in each step by a counting sort, a hash
 * set of the last step's pairs, qsort, and SDL_RenderCopyEx.
 */
#include "horde.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Body {
    SDL_FPoint position;
    uint32_t seed;
    const char *animation;
    int frame, elapsed;
    bool flipped;
} Body;

typedef struct Depth {
    float y;
    int body;
} Depth;

typedef struct Game {
    const Horde *horde;
    Body *bodies;
    int meetings;

    int columns, rows;
    float cellSide;
    int *cellStarts, *cellOf, *sorted;
    uint64_t *pairs, *lastPairs; /* open addressing; 0 is empty */
    size_t pairSlots;

    SDL_Surface *screen;
    SDL_Renderer *renderer;
    SDL_Texture *atlas;
    Depth *depths;
} Game;

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    require(memory != NULL, "allocating");
    return memory;
}

static void move_bodies(Game *game)
{
    const Crowd *crowd = &game->horde->crowd;
    for (Body *body = game->bodies; body < game->bodies + crowd->count; body++) {
        for (body->elapsed += STEP_UNITS; body->elapsed >= crowd->durations[RUN_ANIMATION][body->frame];) {
            body->elapsed -= crowd->durations[RUN_ANIMATION][body->frame];
            body->frame = (body->frame + 1) % FRAMES;
        }
        SDL_FPoint move = wander(&body->seed);
        body->position = (SDL_FPoint){ body->position.x + move.x, body->position.y + move.y };
        if (strcmp(body->animation, "run") != 0)
            *body = (Body){ body->position, body->seed, "run", 0, 0, false };
        body->flipped = move.x < 0;
    }
}

static void fill_grid(Game *game)
{
    int count = game->horde->crowd.count;
    int cellCount = game->columns * game->rows;
    memset(game->cellStarts, 0, (size_t)(cellCount + 1) * sizeof(int));
    for (int i = 0; i < count; i++) {
        int column = (int)(game->bodies[i].position.x / game->cellSide);
        int row = (int)(game->bodies[i].position.y / game->cellSide);
        game->cellOf[i] =
            SDL_clamp(row, 0, game->rows - 2) * game->columns + SDL_clamp(column, 0, game->columns - 3) + 1;
        game->cellStarts[game->cellOf[i]]++;
    }
    for (int cell = 1; cell <= cellCount; cell++)
        game->cellStarts[cell] += game->cellStarts[cell - 1];
    for (int i = 0; i < count; i++)
        game->sorted[--game->cellStarts[game->cellOf[i]]] = i;
}

static uint64_t *find_pair(const Game *game, uint64_t *set, uint64_t key)
{
    size_t at = (size_t)(key * 0x9E3779B97F4A7C15U >> 32) & (game->pairSlots - 1);
    while (set[at] && set[at] != key)
        at = (at + 1) & (game->pairSlots - 1);
    return &set[at];
}

static void meet_run(Game *game, int a, int from, int to)
{
    SDL_FPoint own = game->bodies[a].position;
    float side = game->horde->boxSide;
    for (int place = from; place < to; place++) {
        int b = game->sorted[place];
        if (fabsf(own.x - game->bodies[b].position.x) >= side || fabsf(own.y - game->bodies[b].position.y) >= side)
            continue;
        uint64_t key = (uint64_t)SDL_max(a, b) << 32 | (uint64_t)SDL_min(a, b);
        *find_pair(game, game->pairs, key) = key;
        if (!*find_pair(game, game->lastPairs, key))
            game->meetings += 2;
    }
}

static void step(void *state)
{
    Game *game = state;
    move_bodies(game);
    fill_grid(game);
    uint64_t *older = game->lastPairs;
    game->lastPairs = game->pairs;
    game->pairs = memset(older, 0, game->pairSlots * sizeof *older);
    for (int place = 0; place < game->horde->crowd.count; place++) {
        int a = game->sorted[place];
        const int *starts = game->cellStarts + game->cellOf[a];
        meet_run(game, a, place + 1, starts[2]);
        meet_run(game, a, starts[game->columns - 1], starts[game->columns + 2]);
    }
}

static int compare_depths(const void *left, const void *right)
{
    const Depth *a = left;
    const Depth *b = right;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : a->body - b->body;
}

static void draw(void *state)
{
    Game *game = state;
    int count = game->horde->crowd.count;
    for (int i = 0; i < count; i++)
        game->depths[i] = (Depth){ game->bodies[i].position.y, i };
    qsort(game->depths, (size_t)count, sizeof(Depth), compare_depths);
    clear_picture(game->renderer);
    for (int i = 0; i < count; i++) {
        const Body *body = &game->bodies[game->depths[i].body];
        SDL_Rect from = { body->frame * FRAME_WIDTH, RUN_ANIMATION * FRAME_HEIGHT, FRAME_WIDTH, FRAME_HEIGHT };
        SDL_Rect to = { (int)floorf(body->position.x + 0.5F) - (body->flipped ? FRAME_WIDTH : 0),
                        (int)floorf(body->position.y + 0.5F), FRAME_WIDTH, FRAME_HEIGHT };
        SDL_RenderCopyEx(game->renderer, game->atlas, &from, &to, 0, NULL,
                         body->flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
    require(SDL_RenderFlush(game->renderer) == 0, "SDL_RenderFlush");
}

static void step_and_draw(void *state)
{
    step(state);
    draw(state);
}

static uint64_t digest(void *state)
{
    const Game *game = state;
    return add_to_digest(game->horde->work & HORDE_DRAWS ? digest_picture(game->renderer) : 0, game->meetings);
}

static void destroy(void *state)
{
    Game *game = state;
    SDL_DestroyRenderer(game->renderer);
    SDL_FreeSurface(game->screen);
    void *arrays[] = { game->bodies, game->cellStarts, game->cellOf, game->sorted,
                       game->pairs,  game->lastPairs,  game->depths };
    for (size_t i = 0; i < SDL_arraysize(arrays); i++)
        free(arrays[i]);
    free(game);
}

Side handwritten_horde(const Horde *horde)
{
    size_t count = (size_t)horde->crowd.count;
    Game *game = allocate(1, sizeof *game);
    *game = (Game){ .horde = horde, .cellSide = SDL_max(horde->boxSide, 8), .pairSlots = 1 };
    game->columns = (int)(SCREEN_WIDTH / game->cellSide) + 3;
    game->rows = (int)(SCREEN_HEIGHT / game->cellSide) + 2;

    /* Room for four times the pairs that an even spread gives. */
    double pairs = (double)count * (double)count * 2 * horde->boxSide * horde->boxSide / SCREEN_WIDTH / SCREEN_HEIGHT;
    while ((double)game->pairSlots < 4 * pairs + 64)
        game->pairSlots *= 2;
    game->bodies = allocate(count, sizeof(Body));
    game->cellStarts = allocate((size_t)game->columns * (size_t)game->rows + 1, sizeof(int));
    game->cellOf = allocate(count, sizeof(int));
    game->sorted = allocate(count, sizeof(int));
    game->pairs = allocate(game->pairSlots, sizeof(uint64_t));
    game->lastPairs = allocate(game->pairSlots, sizeof(uint64_t));
    game->depths = allocate(count, sizeof(Depth));
    game->renderer = make_software_renderer(&game->screen);
    SDL_Surface *sheet = make_sheet();
    game->atlas = upload_from_sheet(game->renderer, sheet, sheet->clip_rect);
    SDL_FreeSurface(sheet);

    for (int i = 0; i < horde->crowd.count; i++) {
        const Member *member = &horde->crowd.members[i];
        game->bodies[i] = (Body){ .position = { (float)member->position.x, (float)member->position.y },
                                  .seed = first_seed(i),
                                  .animation = ANIMATION_NAMES[RUN_ANIMATION],
                                  .frame = member->frame };
    }
    step(game);
    void (*const runs[])(
        void *) = { [HORDE_STEPS] = step, [HORDE_DRAWS] = draw, [HORDE_STEPS | HORDE_DRAWS] = step_and_draw };
    return (Side){ game, runs[horde->work], digest, destroy };
}
