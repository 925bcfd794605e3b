/* The same cave, once in large pieces and once in small ones and in the other order, must play the same. */
#include "Core/text_buffer.h"
#include "Support/rooms.h"

#include <math.h>

enum { PIECES = 8, CUT = 4, CUTS = 6, WIDTH = CUT * CUTS, ROCK = 64, MOVES = 200 };

/* A straight part of the floor or the ceiling, by its distance from the cave's middle line at each cut. */
typedef struct Piece {
    int start, perCut;
} Piece;

typedef struct Cave {
    Piece sides[2][PIECES]; /* the floor and the ceiling */
} Cave;

static Cave random_cave(uint64_t *seed)
{
    static const int RISES[] = { 0, 0, 1, -1, 2, -2, 4, -4, 6, -6 };
    Cave cave;
    for (int side = 0; side < 2; side++) {
        int end = 20;
        for (int i = 0; i < PIECES; i++) {
            Piece *piece = &cave.sides[side][i];
            do {
                piece->start = end + (random_below(seed, 3) ? 0 : random_below(seed, 13) - 6);
                piece->perCut = RISES[random_below(seed, SDL_arraysize(RISES))];
            } while (SDL_min(piece->start, piece->start + piece->perCut * CUTS) < 4 ||
                     SDL_max(piece->start, piece->start + piece->perCut * CUTS) > ROCK - 8);
            end = piece->start + piece->perCut * CUTS;
        }
    }
    return cave;
}

static void append_shape(TextBuffer *text, int x, int width, SDL_Point surface, int back)
{
    fb_append(text, "<object x='%d' y='0'><polygon points='0,%d %d,%d %d,%d 0,%d'/></object>", x, surface.x, width,
              surface.y, width, back, back);
}

static void append_piece(TextBuffer *text, Piece piece, int x, int sign, bool isCut)
{
    if (!isCut) {
        append_shape(text, x, WIDTH, (SDL_Point){ sign * piece.start, sign * (piece.start + piece.perCut * CUTS) },
                     sign * ROCK);
        return;
    }
    for (int i = CUTS - 1; i >= 0; i--) {
        int left = piece.start + piece.perCut * i;
        int right = left + piece.perCut;
        int under = SDL_max(left, right);
        append_shape(text, x + i * CUT, CUT, (SDL_Point){ sign * under, sign * under }, sign * ROCK);
        if (left != right)
            append_shape(text, x + i * CUT, CUT, (SDL_Point){ sign * left, sign * right }, sign * under);
    }
}

static FB_Scene *scene_of_cave(FB_Engine *engine, const Cave *cave, bool isCut)
{
    char room[20000];
    TextBuffer text = fb_text_buffer(room, sizeof room);
    fb_append(&text, "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup name='rock'>");
    for (int i = 0; i < 2 * PIECES; i++) {
        int nth = isCut ? 2 * PIECES - 1 - i : i;
        append_piece(&text, cave->sides[nth % 2][nth / 2], nth / 2 * WIDTH, nth % 2 ? -1 : 1, isCut);
    }
    append_shape(&text, -8, 8, (SDL_Point){ -ROCK, -ROCK }, ROCK);
    append_shape(&text, PIECES * WIDTH, 8, (SDL_Point){ -ROCK, -ROCK }, ROCK);
    fb_append(&text, "</objectgroup></map>");
    assert_true(text.length < sizeof room);
    const char *name = isCut ? "cut.tmx" : "whole.tmx";
    write_text(name, room);
    FB_Scene *scene = SCENE(engine, 0);
    assert_ok(
        FB_LoadLevel(scene, &(FB_LevelDef){ .file = name, .solids = FB_ARRAY(FB_SolidDef, { .levelLayer = "rock" }) }));
    return scene;
}

static float random_distance(uint64_t *seed, int limit)
{
    return (float)(random_below(seed, 2 * 977 * limit) - 977 * limit) / 977;
}

static void play_two_caves(uint64_t seed)
{
    FB_Engine *engine = ENGINE(0);
    Cave cave = random_cave(&seed);
    FB_CollisionDef def = { .box = { -3, -4, 6, 7.5F }, .body = true, .stepHeight = (float)random_below(&seed, 5) };
    FB_GameObject whole = SPAWN(scene_of_cave(engine, &cave, false), .position = { 90, 0 }, .collision = &def);
    FB_GameObject cut = SPAWN(scene_of_cave(engine, &cave, true), .collision = &def);
    for (int i = 0; i < MOVES; i++) {
        SDL_FPoint from = FB_GetPosition(whole);
        FB_SetPosition(cut, from.x, from.y);
        float dx = random_distance(&seed, random_below(&seed, 4) ? 5 : 60);
        float dy = random_distance(&seed, random_below(&seed, 4) ? 5 : 40) + 4;
        FB_MoveResult moved[] = { FB_MoveBody(whole, dx, dy), FB_MoveBody(cut, dx, dy) };
        SDL_FPoint a = FB_GetPosition(whole);
        SDL_FPoint b = FB_GetPosition(cut);
        if (fabsf(a.x - b.x) + fabsf(a.y - b.y) > 0.01F || moved[0].blocked != moved[1].blocked ||
            moved[0].onGround != moved[1].onGround)
            fail_at(__FILE__, __LINE__, "from %g, %g by %g, %g: to %g, %g with sides %u, but to %g, %g with %u", from.x,
                    from.y, dx, dy, a.x, a.y, moved[0].blocked, b.x, b.y, moved[1].blocked);
        assert_true(fabsf(a.y) < ROCK);
    }
}

TEST(how_the_ground_is_cut_and_ordered_changes_no_move)
{
    for_each_seed(30, play_two_caves);
}
