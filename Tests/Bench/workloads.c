#include "workloads.h"

#include "heap_meter.h"
#include "horde.h"
#include "level_workloads.h"
#include "our_sides.h"

#include <stdlib.h>
#include <string.h>

enum { CHARACTER_BUDGET = 320, TILE_BUDGET = 8 };

typedef Side SideMaker(const Crowd *crowd);

static Result against(SideMaker *ours, SideMaker *peer, Crowd crowd, int runsPerTurn, int rounds)
{
    Side theirs = peer(&crowd);
    Result result = { .skipped = "EnTT is not installed" };
    if (theirs.run)
        result = hold_contest((Contest){ ours(&crowd), theirs, crowd.count, crowd.count, runsPerTurn, "same frames" },
                              rounds);
    free(crowd.members);
    return result;
}

static Result crowd_against_entt(int rounds)
{
    return against(our_crowd, entt_crowd, make_crowd(CROWD_EVEN, 100000), 60, rounds);
}

static Result crowd_against_heap(int rounds)
{
    return against(our_crowd, heap_crowd, make_crowd(CROWD_EVEN, 100000), 20, rounds);
}

static Result mixed_crowd(int rounds)
{
    return against(our_crowd, entt_crowd, make_crowd(CROWD_MIXED, 100000), 60, rounds);
}

static Result gameplay(int rounds)
{
    return against(our_gameplay, heap_gameplay, make_crowd(CROWD_EVEN, 10000), 60, rounds);
}

typedef enum DrawingPeer { ONE_ATLAS, TEXTURE_PER_FRAME, ON_SCREEN } DrawingPeer;

/* With no renderer of `ours`, Flipbook draws on a headless display of its own. */
static Result draw_against(SDL_Renderer *ours, SDL_Renderer *theirs, DrawingPeer peer, const char *agreement,
                           int runsPerTurn, int rounds)
{
    Crowd crowd = make_crowd(CROWD_ON_SCREEN, 10000);
    Contest contest = {
        .ourObjects = crowd.count, .peerObjects = crowd.count, .runsPerTurn = runsPerTurn, .agreement = agreement
    };
    contest.ours = peer == ON_SCREEN ? our_drawing_off_screen(&crowd, ours) : our_drawing(&crowd, ours);
    contest.peer =
        peer == ON_SCREEN ? our_drawing(&crowd, theirs) : sdl_drawing(&crowd, theirs, peer == TEXTURE_PER_FRAME);
    Result result = hold_contest(contest, rounds);
    free(crowd.members);
    return result;
}

/* GALLIUM_NOOP makes Mesa skip the pixels, which leaves the cost of submitting, as on a real GPU. */
static Result draw_on_opengl(DrawingPeer peer, bool skipPixels, int rounds)
{
    SDL_setenv("GALLIUM_NOOP", skipPixels ? "1" : "0", 1);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0
                             ? SDL_CreateWindow("flipbook-bench", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_HIDDEN)
                             : NULL;
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    Result result = { .skipped = "OpenGL is not available" };
    if (renderer) {
        result = draw_against(renderer, renderer, peer, skipPixels ? NULL : "same pixels", skipPixels ? 10 : 1, rounds);
        SDL_DestroyRenderer(renderer);
    }
    if (window)
        SDL_DestroyWindow(window);
    SDL_Quit();
    return result;
}

/* Skipped pixels cannot be compared, so both sides first draw them for real. */
static Result submit(DrawingPeer peer, int rounds)
{
    const char *checked = draw_on_opengl(peer, false, 1).checked;
    Result result = draw_on_opengl(peer, true, rounds);
    result.checked = checked;
    return result;
}

static Result submit_from_atlas(int rounds)
{
    return submit(ONE_ATLAS, rounds);
}

static Result submit_from_textures(int rounds)
{
    return submit(TEXTURE_PER_FRAME, rounds);
}

static Result draw_in_software(bool lendsRenderer, DrawingPeer peer, const char *agreement, int rounds)
{
    SDL_Surface *screen = NULL;
    SDL_Renderer *renderer = make_software_renderer(&screen);
    Result result = draw_against(lendsRenderer ? renderer : NULL, renderer, peer, agreement, 2, rounds);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
    return result;
}

static Result software(int rounds)
{
    return draw_in_software(false, ONE_ATLAS, "same pixels", rounds);
}

static Result software_lent(int rounds)
{
    return draw_in_software(true, ONE_ATLAS, "same pixels", rounds);
}

static Result off_screen(int rounds)
{
    return draw_in_software(true, ON_SCREEN, NULL, rounds);
}

static Result horde_against(Side (*MakePeer)(const Horde *horde), unsigned work, int runsPerTurn, int rounds)
{
    static const char *const AGREEMENTS[] = { [HORDE_STEPS] = "same meetings",
                                              [HORDE_DRAWS] = "same pixels",
                                              [HORDE_STEPS | HORDE_DRAWS] = "same meetings and pixels" };
    Horde horde = { make_crowd(CROWD_ON_SCREEN, 10000), 6, work };
    int count = horde.crowd.count;
    Side peer = MakePeer(&horde);
    Result result = { .skipped = "Chipmunk is not installed" };
    if (peer.run)
        result =
            hold_contest((Contest){ our_horde(&horde), peer, count, count, runsPerTurn, AGREEMENTS[work] }, rounds);
    free(horde.crowd.members);
    return result;
}

static Result horde_frame(int rounds)
{
    return horde_against(handwritten_horde, HORDE_STEPS | HORDE_DRAWS, 3, rounds);
}

static Result horde_step(int rounds)
{
    return horde_against(handwritten_horde, HORDE_STEPS, 20, rounds);
}

static Result horde_step_against_chipmunk(int rounds)
{
    return horde_against(chipmunk_horde, HORDE_STEPS, 5, rounds);
}

static Result horde_draw(int rounds)
{
    return horde_against(handwritten_horde, HORDE_DRAWS, 3, rounds);
}

typedef struct Copy {
    size_t size;
    unsigned char bytes[];
} Copy;

static void copy_bytes(void *state)
{
    Copy *copy = state;
    memcpy(copy->bytes + copy->size, copy->bytes, copy->size);
}

static Result rewind_against_memcpy(int count, bool restoring, int rounds)
{
    Crowd crowd = make_crowd(CROWD_EVEN, count);
    size_t size = 0;
    Side ours = our_rewinding(&crowd, restoring, &size);
    Copy *copy = malloc(sizeof *copy + 2 * size);
    require(copy != NULL, "allocating");
    copy->size = size;
    memset(copy->bytes, 1, 2 * size);
    Side peer = { copy, copy_bytes, NULL, free };
    Result result = hold_contest((Contest){ ours, peer, count, count, 500000 / count, NULL }, rounds);
    free(crowd.members);
    return result;
}

static Result save_scene(int rounds)
{
    return rewind_against_memcpy(1000, false, rounds);
}

static Result restore_scene(int rounds)
{
    return rewind_against_memcpy(1000, true, rounds);
}

static Result save_large_scene(int rounds)
{
    return rewind_against_memcpy(10000, false, rounds);
}

static Result restore_large_scene(int rounds)
{
    return rewind_against_memcpy(10000, true, rounds);
}

static Result against_a_tenth(SideMaker *make, int count, int runsPerTurn, int rounds)
{
    Crowd large = make_crowd(CROWD_EVEN, count);
    Crowd small = make_crowd(CROWD_EVEN, count / 10);
    Result result =
        hold_contest((Contest){ make(&large), make(&small), large.count, small.count, runsPerTurn, NULL }, rounds);
    free(large.members);
    free(small.members);
    return result;
}

static Result scale_crowd(int rounds)
{
    return against_a_tenth(our_crowd, 1000000, 20, rounds);
}

static Result scale_colliders(int rounds)
{
    return against_a_tenth(our_moving_colliders, 10000, 20, rounds);
}

static Result pressing(int rounds)
{
    return against_a_tenth(our_pressing_bodies, 3000, 20, rounds);
}

static Result scale_spawning(int rounds)
{
    return against_a_tenth(our_spawning, 10000, 10, rounds);
}

static Result scale_mass_spawning(int rounds)
{
    return against_a_tenth(our_spawning, 1000000, 1, SDL_min(rounds, 7));
}

static Result other_scene(int rounds)
{
    Crowd active = make_crowd(CROWD_ON_SCREEN, 100);
    Crowd elsewhere = make_crowd(CROWD_EVEN, 100000);
    Contest contest = {
        our_crowd_beside_another(&active, &elsewhere), our_frame(&active), active.count, active.count, 20, "same frames"
    };
    Result result = hold_contest(contest, rounds);
    free(active.members);
    free(elsewhere.members);
    return result;
}

static int64_t bytes_for(int count)
{
    Crowd crowd = make_crowd(CROWD_EVEN, count);
    int64_t before = read_heap_meter().liveBytes;
    Side side = our_crowd(&crowd);
    side.run(side.state);
    int64_t bytes = read_heap_meter().liveBytes - before;
    side.destroy(side.state);
    free(crowd.members);
    return bytes;
}

static Result single_figure(double ours, double budget, double ratio, const char *unit)
{
    return (Result){ .ratio = ratio, .lower = ratio, .upper = ratio, .ours = ours, .peer = budget, .unit = unit };
}

static Result character_size(int rounds)
{
    (void)rounds;
    double bytes = (double)(bytes_for(100001) - bytes_for(1)) / 100000;
    return single_figure(bytes, CHARACTER_BUDGET, CHARACTER_BUDGET / bytes, "bytes a Character");
}

static Result tile_size(int rounds)
{
    (void)rounds;
    double bytes = bytes_for_a_tile();
    return single_figure(bytes, TILE_BUDGET, TILE_BUDGET / bytes, "bytes a tile a layer");
}

/* The ratio is the share of frames that allocated nothing. */
static Result steady_allocations(int rounds)
{
    Crowd crowd = make_crowd(CROWD_ON_SCREEN, 1000);
    size_t size = 0;
    Side sides[] = { our_frame(&crowd), our_gameplay(&crowd), our_rewinding(&crowd, false, &size),
                     our_rewinding(&crowd, true, &size) };
    int frames = 20 * rounds;
    int allocating = 0;
    for (int frame = -300; frame < frames; frame++) {
        int64_t before = read_heap_meter().allocations;
        for (size_t i = 0; i < SDL_arraysize(sides); i++)
            sides[i].run(sides[i].state);
        allocating += frame >= 0 && read_heap_meter().allocations != before;
    }
    for (size_t i = 0; i < SDL_arraysize(sides); i++)
        sides[i].destroy(sides[i].state);
    free(crowd.members);
    return single_figure(allocating, 0, (double)(frames - allocating) / frames, "frames that allocate");
}

const Workload WORKLOADS[] = {
    { "horde", "plain C and SDL_RenderCopyEx", 4.5, horde_frame },
    { "horde-step", "plain C", 0.5, horde_step },
    { "horde-step", "Chipmunk", 1, horde_step_against_chipmunk },
    { "horde-draw", "qsort and SDL_RenderCopyEx", 6, horde_draw },
    { "crowd", "EnTT view", 10, crowd_against_entt },
    { "crowd", "heap objects", 20, crowd_against_heap },
    { "crowd-mixed", "EnTT view", 6, mixed_crowd },
    { "gameplay", "heap objects", 2.5, gameplay },
    { "submit", "SDL_RenderCopyEx, one atlas", 1.5, submit_from_atlas },
    { "submit-textures", "SDL_RenderCopyEx, a texture a frame", 10, submit_from_textures },
    { "software", "SDL_RenderCopyEx, one atlas", 6, software },
    { "software-lent", "SDL_RenderCopyEx, one atlas", 1.6, software_lent },
    { "checkpoint", "memcpy, against saving 1,000", 0.2, save_scene },
    { "checkpoint", "memcpy, against restoring 1,000", 0.2, restore_scene },
    { "checkpoint", "memcpy, against saving 10,000", 0.2, save_large_scene },
    { "checkpoint", "memcpy, against restoring 10,000", 0.2, restore_large_scene },
    { "pressing", "300, against our 3,000", 0.5, pressing },
    { "scale-crowd", "100,000, against our 1,000,000", 0.5, scale_crowd },
    { "scale-colliders", "1,000, against our 10,000", 0.5, scale_colliders },
    { "scale-spawning", "1,000, against our 10,000", 0.5, scale_spawning },
    { "scale-spawning", "100,000, against our 1,000,000", 0.5, scale_mass_spawning },
    { "level-step", "100x100, against our 1,000x1,000", 0.9, level_step },
    { "level-draw", "100x100, against our 1,000x1,000", 0.9, level_draw },
    { "level-checkpoint", "100x100, against our 1,000x1,000", 0.9, level_checkpoint },
    { "tile-size", "the budget", 1, tile_size },
    { "other-scene", "no 100,000 in another scene", 0.95, other_scene },
    { "off-screen", "the same sprites on screen", 20, off_screen },
    { "character-size", "the budget", 1, character_size },
    { "allocations", "the budget", 1, steady_allocations },
    { 0 },
};
