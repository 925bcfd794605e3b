#include "bench_stage.h"

#include <stdlib.h>

static const double STEP_SECONDS = (double)STEP_UNITS / UNITS_PER_SECOND;

static void add_animation(Stage *stage, int animation, bool gameplay)
{
    FB_FrameData frames[FRAMES];
    for (int i = 0; i < FRAMES; i++)
        frames[i] = (FB_FrameData){ .srcRect = { i * FRAME_WIDTH, animation * FRAME_HEIGHT, FRAME_WIDTH, FRAME_HEIGHT },
                                    .duration = (double)stage->crowd->durations[animation][i] / UNITS_PER_SECOND };
    const FB_FrameEvent events[] = { { .type = "step" }, { .type = "step", .frame = EVENT_SPACING } };
    const char *blocked[FIRST_ONE_SHOT + 1] = { 0 };
    bool oneShot = gameplay && animation >= FIRST_ONE_SHOT;
    for (int i = 0; oneShot && i < FIRST_ONE_SHOT; i++)
        blocked[i] = ANIMATION_NAMES[i];

    FB_AnimationData data = { .name = ANIMATION_NAMES[animation],
                              .sheet = "sheet.png",
                              .frames = frames,
                              .frameCount = FRAMES,
                              .pivot.anchor = FB_ANCHOR_TOP_LEFT,
                              .loop = !oneShot,
                              .animsToBlock = blocked,
                              .events = gameplay ? events : NULL,
                              .eventCount = gameplay ? (int)SDL_arraysize(events) : 0 };
    require(FB_AddAnimation(stage->set, &data), "FB_AddAnimation");
}

Stage *set_stage(const Crowd *crowd, SDL_Renderer *renderer, bool gameplay)
{
    Stage *stage = calloc(1, sizeof *stage);
    require(stage != NULL, "allocating");
    *stage = (Stage){ .crowd = crowd,
                      .engine = make_engine(renderer),
                      .borrowsRenderer = renderer != NULL,
                      .objects = calloc((size_t)crowd->count + 1, sizeof(FB_GameObject)) };
    stage->scene = FB_CreateScene(stage->engine, NULL);
    stage->set = FB_LoadAnimationSet(stage->engine, &(FB_AnimationSetDef){ .name = "crowd" });
    require(stage->objects && stage->scene && stage->set, "setting the stage");
    for (int animation = 0; animation < ANIMATIONS; animation++)
        add_animation(stage, animation, gameplay);
    return stage;
}

void step_stage(void *state)
{
    Stage *stage = state;
    require(FB_Step(stage->engine, STEP_SECONDS), "FB_Step");
    stage->step++;
}

void draw_stage(void *state)
{
    const Stage *stage = state;
    SDL_Renderer *renderer = FB_GetRenderer(stage->engine);
    if (stage->borrowsRenderer)
        clear_picture(renderer);
    require(FB_Draw(stage->engine) && SDL_RenderFlush(renderer) == 0, "FB_Draw");
}

void strike_stage(void *state)
{
    Stage *stage = state;
    FB_DestroyEngine(stage->engine);
    free(stage->objects);
    free(stage);
}
