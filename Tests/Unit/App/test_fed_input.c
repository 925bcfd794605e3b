#include "Support/stage.h"
#include "Unit/Faults/samples.h"

#include <SDL_mixer.h>

static void note_input(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    note("A %d%d%d, mouse %g, wheel %d, pad %d %g", FB_IsKeyDown(engine, SDL_SCANCODE_A),
         FB_WasKeyPressed(engine, SDL_SCANCODE_A), FB_WasKeyReleased(engine, SDL_SCANCODE_A),
         FB_GetMousePosition(engine).x, FB_GetMouseWheel(engine),
         FB_IsControllerButtonDown(engine, 0, SDL_CONTROLLER_BUTTON_X),
         FB_GetControllerAxis(engine, 0, SDL_CONTROLLER_AXIS_LEFTY));
}

static void send_key(FB_Engine *engine, SDL_EventType type)
{
    FB_HandleEvent(engine, &(SDL_Event){ .key = { .type = type, .keysym.scancode = SDL_SCANCODE_A } });
}

TEST(a_recorded_step_can_be_fed_to_another_engine)
{
    FB_Scene *scene = STAGE(.Update = note_input);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    send_key(engine, SDL_KEYDOWN);
    FB_HandleEvent(engine, &(SDL_Event){ .motion = { .type = SDL_MOUSEMOTION, .x = 9 } });
    FB_HandleEvent(engine, &(SDL_Event){ .wheel = { .type = SDL_MOUSEWHEEL, .y = 2 } });
    FB_HandleEvent(engine,
                   &(SDL_Event){ .cbutton = { .type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_X } });
    FB_HandleEvent(
        engine, &(SDL_Event){
                    .caxis = { .type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_LEFTY, .value = 32767 } });
    STEP(scene, 0);
    assert_notes("A 110, mouse 9, wheel 2, pad 1 1");
    FB_Input recorded = FB_GetInput(engine);

    FB_Scene *other = STAGE(.Update = note_input);
    assert_ok(FB_FeedInput(FB_GetSceneEngine(other), &recorded));
    STEP(other, 0);
    assert_notes("A 110, mouse 9, wheel 2, pad 1 1");
    STEP(other, 0);
    assert_notes("A 000, mouse 0, wheel 0, pad 0 0");
}

TEST(a_real_press_waits_for_a_step_that_is_not_fed)
{
    FB_Scene *scene = STAGE(.Update = note_input);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    send_key(engine, SDL_KEYDOWN);
    assert_ok(FB_FeedInput(engine, &(FB_Input){ 0 }));
    STEP(scene, 0);
    assert_notes("A 000, mouse 0, wheel 0, pad 0 0");
    assert_true(FB_IsKeyDown(engine, SDL_SCANCODE_A));
    STEP(scene, 0);
    assert_notes("A 110, mouse 0, wheel 0, pad 0 0");
    assert_fails(FB_FeedInput(engine, &(FB_Input){ .mouse.x = 1e30F }), "not finite");
}

/* Not those that are playing, since a short sound may be over already. */
static int channels_used(void)
{
    int count = 0;
    for (int channel = 0; channel < Mix_AllocateChannels(-1); channel++)
        count += Mix_GetChunk(channel) != NULL;
    return count;
}

TEST(no_sound_starts_while_sound_is_off)
{
    FB_Engine *engine = ENGINE(.audio = FB_AUDIO_ON);
    write_sound("step.wav");
    assert_ok(FB_SuppressSounds(engine, true) && FB_PlaySound(engine, "step.wav", 1));
    assert_int_equal(channels_used(), 0);
    assert_ok(FB_SuppressSounds(engine, false) && FB_PlaySound(engine, "step.wav", 1));
    assert_int_equal(channels_used(), 1);
}
