/*
 * Plays the platformer that `flipbook new` writes, with no display and by its controls alone. It is built into that
 * game, whose calls of FB_CreateEngine and FB_Run are renamed to come here. PLAY names what to play.
 */
#undef FB_CreateEngine
#undef FB_Run
#include "platformer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

FB_Engine *create_headless(const FB_EngineDef *def);
bool play_by_keys(FB_Engine *created);

enum { TILE = 16, MOST_STEPS = 20000 };

static FB_Engine *engine;
static FB_GameObject hero;
static SDL_Joystick *controller; /* NULL: the keyboard */
static int steps;

FB_Engine *create_headless(const FB_EngineDef *def)
{
    FB_EngineDef headless = *def;
    headless.headless = true;
    return FB_CreateEngine(&headless);
}

static void hold_button(SDL_Scancode key, bool down)
{
    static const SDL_GameControllerButton BUTTONS[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT, [SDL_SCANCODE_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        [SDL_SCANCODE_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN, [SDL_SCANCODE_SPACE] = SDL_CONTROLLER_BUTTON_A,
        [SDL_SCANCODE_RETURN] = SDL_CONTROLLER_BUTTON_A,       [SDL_SCANCODE_X] = SDL_CONTROLLER_BUTTON_X,
    };
    SDL_JoystickSetVirtualButton(controller, BUTTONS[key], down);
}

static void hold(SDL_Scancode key, bool down)
{
    SDL_Event event = { .key = { .type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key } };
    if (controller)
        hold_button(key, down);
    else if (FB_IsKeyDown(engine, key) != down)
        FB_HandleEvent(engine, &event);
}

static void plug_in_a_controller(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    controller = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                            SDL_CONTROLLER_BUTTON_MAX, 0));
    if (!controller) {
        fprintf(stderr, "no controller: %s\n", SDL_GetError());
        exit(1);
    }
}

static void step(int count)
{
    for (int i = 0; i < count; i++) {
        for (SDL_Event event; controller && SDL_PollEvent(&event);)
            FB_HandleEvent(engine, &event);
        if (!FB_Step(engine, 1.0 / 60) || (steps % 30 == 0 && !FB_Draw(engine)) || ++steps == MOST_STEPS) {
            fprintf(stderr, "stuck at column %g: %s\n", (double)FB_GetPosition(hero).x / TILE, FB_GetError());
            exit(1);
        }
    }
}

static void tap(SDL_Scancode key)
{
    hold(key, true);
    step(1);
    hold(key, false);
    step(1);
}

static void steer(float way)
{
    hold(SDL_SCANCODE_RIGHT, way > 0);
    hold(SDL_SCANCODE_LEFT, way < 0);
}

static bool is_playing(void)
{
    return FB_IsAlive(hero) && FB_GetActiveScene(engine) == FB_GetScene(hero);
}

/* Lets a fade end, and prints where it led. */
static void arrive(void)
{
    steer(0);
    step(70);
    FB_Scene *scene = FB_GetActiveScene(engine);
    const FB_LevelObject *start = FB_FindLevelObject(scene, "Hero");
    if (start) {
        hero = FB_GetLevelCharacter(scene, start);
        printf("%s, %d gems\n", FB_GetLevel(scene)->name, ((Progress *)FB_GetSceneData(scene))->gems);
    }
    for (const char *const *menu = FB_LIST(TITLE, "Paused", "The End"); *menu; menu++) {
        if (scene == FB_FindScene(engine, *menu))
            printf("%s, %d gems\n", *menu, saved.gems);
    }
}

static bool is_showing(const char *animation)
{
    return SDL_strcmp(FB_GetAnimationName(hero), animation) == 0;
}

static float distance_to(float column)
{
    return column * TILE - FB_GetPosition(hero).x;
}

static bool is_beetle_ahead(void)
{
    SDL_FPoint at = FB_GetPosition(hero);
    FB_GameObject found[8];
    int count = FB_FindCollidersInBox(FB_GetScene(hero), (SDL_FRect){ at.x, at.y - 8, 22, 4 }, 0, found, 8);
    for (int i = 0; i < count && i < 8; i++) {
        if (FB_IsA(found[i], &Beetle) && FB_GetHurtboxes(found[i], NULL, 0))
            return true;
    }
    return false;
}

static void run_to(float column)
{
    while (is_playing() && distance_to(column) > 0) {
        bool fights = is_beetle_ahead();
        steer(fights ? 0 : 1);
        hold(SDL_SCANCODE_X, fights && steps % 8 == 0);
        step(1);
    }
    steer(0);
}

static void jump_to(float column)
{
    hold(SDL_SCANCODE_SPACE, true);
    for (int i = 0; i < 10 || is_showing("rise") || is_showing("fall"); i++) {
        steer(fabsf(distance_to(column)) > 6 ? distance_to(column) : 0);
        step(1);
    }
    hold(SDL_SCANCODE_SPACE, false);
    steer(0);
    step(1);
}

static void wait_for_lift(float column, float row)
{
    SDL_FRect place = { column * TILE - 1, row * TILE - 1, 2, 2 };
    while (!FB_FindCollidersInBox(FB_GetScene(hero), place, GROUND, NULL, 0))
        step(1);
}

static void play_the_hills(void)
{
    run_to(37.8F);
    jump_to(42);
    run_to(44);
    jump_to(45.5F);
    run_to(46);
    jump_to(48.5F);
    run_to(49);
    jump_to(52);
    run_to(66);
    wait_for_lift(67.2F, 9);
    jump_to(68.5F);
    wait_for_lift(76.8F, 9);
    jump_to(78);
    run_to(99);
}

static void play_the_ridge(void)
{
    run_to(8.8F);
    jump_to(13);
    run_to(19.5F);
    jump_to(23);
    run_to(25.5F);
    jump_to(29);
    run_to(33);
    wait_for_lift(35.5F, 14);
    jump_to(35.5F);
    wait_for_lift(35.5F, 6.2F);
    jump_to(38);
    run_to(58.5F);
    hold(SDL_SCANCODE_DOWN, true);
    jump_to(58.5F);
    hold(SDL_SCANCODE_DOWN, false);
    run_to(77);
    wait_for_lift(78.2F, 13);
    jump_to(79.5F);
    wait_for_lift(87.8F, 10.2F);
    jump_to(89);
    run_to(99);
}

static void print_combo(void)
{
    const char *shown = "";
    for (int i = 0; i < 70; i++) {
        hold(SDL_SCANCODE_X, i == 0 || i == 5 || i == 16);
        step(1);
        if (!is_showing(shown))
            printf("%s\n", shown = FB_GetAnimationName(hero));
    }
}

static void try_pausing(void)
{
    steer(1);
    tap(SDL_SCANCODE_ESCAPE);
    float before = FB_GetPosition(hero).x;
    step(30);
    printf("%s\n", FB_GetPosition(hero).x == before ? "paused" : "still running");
    steer(0);
    tap(SDL_SCANCODE_RETURN);
    printf("%s\n", is_playing() && !is_showing("rise") ? "resumed" : "not as it was");
}

/* Both jumps are pressed while he is falling. */
static void try_late_and_early_jumps(void)
{
    run_to(37);
    steer(1);
    while (!is_showing("fall"))
        step(1);
    step(3);
    hold(SDL_SCANCODE_SPACE, true);
    step(2);
    printf("late: %s\n", FB_GetAnimationName(hero));
    while (!is_showing("fall") || FB_GetPosition(hero).y < 12 * TILE - 16)
        step(1);
    hold(SDL_SCANCODE_SPACE, false);
    step(1);
    hold(SDL_SCANCODE_SPACE, true);
    steer(0);
    step(7);
    printf("early: %s\n", FB_GetAnimationName(hero));
    hold(SDL_SCANCODE_SPACE, false);
}

static void try_jumping_in_a_hit_stop(void)
{
    FB_SetTimeScale(FB_GetScene(hero), 0, 0.1);
    step(2);
    hold(SDL_SCANCODE_SPACE, true);
    step(10);
    printf("in a hit-stop: %s\n", FB_GetAnimationName(hero));
    hold(SDL_SCANCODE_SPACE, false);
    step(40);
}

static void fall_in_the_water(void)
{
    steer(-1);
    while (is_playing())
        step(1);
}

static void stand_in_a_beetles_way(void)
{
    int hurts = 0;
    for (bool wasHurt = false; is_playing(); step(1)) {
        hurts += is_showing("hurt") && !wasHurt;
        wasHurt = is_showing("hurt");
        steer(fabsf(distance_to(31)) > 6 ? distance_to(31) : 0);
    }
    printf("hurt %d times\n", hurts);
}

bool play_by_keys(FB_Engine *created)
{
    engine = created;
    const char *what = SDL_getenv("PLAY");
    if (SDL_strstr(what, "by controller"))
        plug_in_a_controller();
    arrive();
    tap(SDL_SCANCODE_RETURN);
    arrive();
    if (SDL_strcmp(what, "moves") == 0) {
        print_combo();
        try_pausing();
        try_jumping_in_a_hit_stop();
        try_late_and_early_jumps();
        fall_in_the_water();
        arrive();
        stand_in_a_beetles_way();
        arrive();
    }
    if (SDL_strstr(what, "hills")) {
        play_the_hills();
        arrive();
    }
    if (SDL_strstr(what, "ridge")) {
        play_the_ridge();
        arrive();
    }
    return true;
}
