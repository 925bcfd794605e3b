/*
 * The animator alone, in an SDL game that has its own window, loop and entities. There is no FB_Engine: each fish
 * keeps an FB_Animator, and the game steps it, reads its events and has it drawn.
 *
 * Space startles the fish.
 */
#include <flipbook/flipbook.h>

enum { WIDTH = 320, HEIGHT = 180, FISH_COUNT = 5 };

typedef struct Fish {
    SDL_FPoint position;
    float speed;
    SDL_FRect bubble;
    FB_Animator *animator;
} Fish;

static void CreateAnimations(FB_AnimationSet *set)
{
    const FB_AnimationData animations[] = {
        { .name = "tank", .sheet = "tank.png", .pivot = { .anchor = FB_ANCHOR_TOP_LEFT }, .loop = true },
        { .name = "swim", .sheet = "fish.png", .srcRect = { 0, 0, 40, 32 }, .fps = 8, .loop = true, .isDefault = true },
        { .name = "puff",
          .sheet = "fish.png",
          .srcRect = { 0, 32, 40, 32 },
          .fps = 8,
          .direction = FB_PINGPONG,
          .events = FB_ARRAY(FB_FrameEvent, { .type = "bubble", .frame = 3 }) },
    };
    FB_AddAnimations(set, animations, SDL_arraysize(animations));
}

static void UpdateFish(Fish *fish, float dt)
{
    fish->position.x += fish->speed * dt;
    fish->bubble.y -= 30 * dt;
    if (fish->speed > 0 ? fish->position.x > WIDTH - 20 : fish->position.x < 20)
        fish->speed = -fish->speed;

    FB_FlipAnimator(fish->animator, fish->speed < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    FB_StepAnimator(fish->animator, dt);
    for (FB_AnimationEvent event; FB_PollAnimatorEvent(fish->animator, &event);)
        if (FB_IsFrameEvent(&event, "bubble"))
            fish->bubble = (SDL_FRect){ fish->position.x, fish->position.y - 16, 3, 3 };
}

static void RunGame(SDL_Renderer *renderer, FB_Painter *painter, FB_Animator *tank, Fish *school)
{
    for (Uint64 before = SDL_GetTicks64();; SDL_Delay(10)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return;
            if (event.type == SDL_RENDER_DEVICE_RESET)
                FB_ResetPainter(painter);
            if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_SPACE)
                for (int i = 0; i < FISH_COUNT; i++)
                    FB_TryPlayAnimator(school[i].animator, "puff");
        }

        Uint64 now = SDL_GetTicks64();
        for (int i = 0; i < FISH_COUNT; i++)
            UpdateFish(&school[i], (float)SDL_min(now - before, 100) / 1000);
        before = now;

        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        FB_DrawAnimator(painter, tank, &(FB_DrawDef){ 0 });
        SDL_SetRenderDrawColor(renderer, 200, 240, 255, 255);
        for (int i = 0; i < FISH_COUNT; i++) {
            FB_DrawAnimator(painter, school[i].animator, &(FB_DrawDef){ .position = school[i].position });
            SDL_RenderFillRectF(renderer, &school[i].bubble);
        }
        SDL_RenderPresent(renderer);
    }
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    if (!FB_HasDisplay()) { /* SDL would run unseen */
        SDL_Log("there is no display");
        return 1;
    }
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(WIDTH * 3, HEIGHT * 3, 0, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "The animator alone");
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);

    FB_AnimationSetDef def = { .CreateAnimations = CreateAnimations, .assetRoot = "Examples/Assets" };
    FB_AnimationSet *set = FB_CreateAnimationSet(&def);

    FB_Painter *painter = FB_CreatePainter(renderer);
    FB_Animator *tank = FB_CreateAnimator(set);
    Fish school[FISH_COUNT] = { { .position = { 60, 38 }, .speed = 22 },
                                { .position = { 250, 62 }, .speed = -30 },
                                { .position = { 150, 88 }, .speed = 16 },
                                { .position = { 90, 114 }, .speed = -19 },
                                { .position = { 220, 140 }, .speed = 26 } };
    bool ok = painter && FB_PlayAnimator(tank, "tank");
    for (int i = 0; ok && i < FISH_COUNT; i++) {
        school[i].animator = FB_CreateAnimator(set);
        ok = FB_SetAnimatorSpeed(school[i].animator, SDL_fabs(school[i].speed) / 22);
    }
    if (ok)
        RunGame(renderer, painter, tank, school);
    else
        SDL_Log("%s", FB_GetError());

    for (int i = 0; i < FISH_COUNT; i++)
        FB_DestroyAnimator(school[i].animator);
    FB_DestroyAnimator(tank);
    FB_DestroyAnimationSet(set);
    FB_DestroyPainter(painter);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return !ok;
}
