/* What "vfx" and "sound" events set off. */
#include "Support/stage.h"

#include <SDL_mixer.h>

static FB_GameObject spawn_with_event(FB_Scene *scene, FB_FrameEvent event)
{
    FB_AnimationSet *set = stage_set(scene);
    event.frame = 1;
    ADD(set, .name = "dribble", .frameCount = 3, .isDefault = true, .events = &event, .eventCount = 1,
        .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 4, 4 }, { 7, 4 }, { 4, 4 }) }));
    return SPAWN(scene, .name = "Player", .animationSet = set, .position = { 16, 16 });
}

TEST(an_effect_appears_at_the_socket_of_its_own_frame_and_removes_itself)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *sparks = stage_set(scene);
    ADD(sparks, .name = "spark", .frameCount = 2, .loop = true);
    assert_ok(FB_RegisterEffect(FB_GetSceneEngine(scene), &(FB_EffectDef){ "spark", sparks, "spark", .layer = 1 }));
    FB_GameObject player =
        spawn_with_event(scene, (FB_FrameEvent){ "vfx", .effect = "spark", .socket = "hand", .offset = { 1, 2 } });
    FB_FlipSprite(player, SDL_FLIP_HORIZONTAL);
    STEP(scene, 0.25);
    FB_Query query = { .scene = scene };
    assert_true(FB_NextGameObject(&query) && FB_NextGameObject(&query));
    assert_point(FB_GetPosition(query.object), 12, 18);
    assert_int_equal(FB_GetSpriteFlip(query.object), SDL_FLIP_HORIZONTAL);
    STEP(scene, 0.19);
    assert_true(FB_IsAlive(query.object));
    STEP(scene, 0.01);
    assert_false(FB_IsAlive(query.object));
}

TEST(a_prop_can_go_when_its_last_animation_finishes)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "crack", .frameCount = 1, .nextAnimation = "crumble");
    ADD(set, .name = "crumble", .frameCount = 1);
    FB_GameObject wall = SPAWN(scene, .animationSet = set, .animation = "crack", .destroyWhenFinished = true);
    STEP(scene, 0.1);
    assert_true(FB_IsAlive(wall));
    STEP(scene, 0.1);
    assert_false(FB_IsAlive(wall));
}

TEST(particles_fall_and_are_gone_after_their_lifetime)
{
    FB_Scene *scene = STAGE(0);
    assert_ok(FB_RegisterEffect(FB_GetSceneEngine(scene),
                                &(FB_EffectDef){ .name = "drip",
                                                 .particles = { .count = 3,
                                                                .gravity = 4,
                                                                .lifetime = 4,
                                                                .colors = FB_ARRAY(SDL_Color, { 0, 0, 255, 0 }) } }));
    assert_ok(FB_SpawnEffect(scene, "drip", (SDL_FPoint){ 0.5F, 0.5F }));
    assert_draws(scene, "B . .");
    STEP(scene, 1);
    assert_draws(scene, ". . B");
    STEP(scene, 3);
    FB_CenterCamera(scene, (SDL_FPoint){ 0, 32 });
    assert_int_equal(drawn_pixel(scene, 16, 16), 0);
    assert_fails(FB_SpawnEffect(scene, "drop", (SDL_FPoint){ 0, 0 }), "did you mean \"drip\"");
}

/* Ten seconds of 8-bit sound at 1000 Hz, so that it is still playing whenever a test looks. */
static void write_long_sound(const char *name)
{
    static const char WAVE[44 + 10000] =
        "RIFF\x34\x27\0\0WAVEfmt \x10\0\0\0\1\0\1\0\xE8\3\0\0\xE8\3\0\0\1\0\x08\0data\x10\x27\0\0";
    write_bytes(name, WAVE, sizeof WAVE);
}

TEST(a_sound_event_reaches_the_mixer_at_its_volume)
{
    FB_Engine *engine = ENGINE(.audio = FB_AUDIO_ON);
    FB_Scene *scene = SCENE(engine, 0);
    write_long_sound("bounce.wav");
    assert_ok(FB_RegisterSound(engine, "bounce", "bounce.wav"));
    spawn_with_event(scene, (FB_FrameEvent){ "sound", .sound = "bounce",
                                             .data = FB_ARRAY(FB_EventValue, { "volume", .number = 0.5 }) });
    STEP(scene, 0.09);
    assert_int_equal(Mix_Playing(-1), 0);
    STEP(scene, 0.01);
    assert_int_equal(Mix_Playing(-1), 1);
    assert_int_equal(Mix_GetChunk(MIX_CHANNELS)->volume, MIX_MAX_VOLUME / 2);
    assert_int_equal(Mix_Volume(0, -1), MIX_MAX_VOLUME);
    for (int i = 0; i < 40; i++)
        assert_ok(FB_PlaySound(engine, "bounce", 1));
    assert_int_equal(Mix_Playing(-1), 32);
    assert_fails(FB_RegisterSound(engine, "bounce", "red.png"), "red.png", "not a sound");
}

TEST(a_sound_plays_on_while_other_scenes_list_it_and_other_engines_go)
{
    FB_Engine *engine = ENGINE(.audio = FB_AUDIO_ON);
    write_long_sound("tune.wav");
    SCENE(engine, .sounds = FB_LIST("tune.wav"));
    assert_ok(FB_PlaySound(engine, "tune.wav", 1));
    SCENE(engine, .sounds = FB_LIST("tune.wav"));
    FB_DestroyEngine(FB_CreateEngine(&(FB_EngineDef){ .headless = true, .audio = FB_AUDIO_ON }));
    assert_int_equal(Mix_Playing(-1), 1);
}

TEST(without_a_sound_device_the_game_runs_silently)
{
    stage_hint("SDL_AUDIODRIVER", "none");
    FB_Engine *engine = ENGINE(.audio = FB_AUDIO_ON);
    write_long_sound("tune.wav");
    assert_ok(FB_PlaySound(engine, "tune.wav", 1));
    assert_contains(logged_text(), "without sound");
}

static void note_sound(FB_GameObject object, const FB_FrameEvent *event, float volume)
{
    note("%s %s %g", FB_GetName(object), event->sound, volume);
}

TEST(a_scene_can_play_its_sounds_itself)
{
    FB_Scene *scene = STAGE(.OnSound = note_sound);
    spawn_with_event(scene, (FB_FrameEvent){ "sound", .sound = "bounce" });
    STEP(scene, 1);
    assert_notes("Player bounce 1");
    assert_string_equal(logged_text(), "");
}

TEST(a_missing_sound_is_logged_once_and_stops_nothing)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject player = spawn_with_event(scene, (FB_FrameEvent){ "sound", .sound = "gone.wav" });
    STEP(scene, 1);
    assert_contains(logged_text(), "Player", "dribble", "gone.wav");
    size_t length = strlen(logged_text());
    FB_PlayAnimation(player, "dribble");
    STEP(scene, 1);
    assert_int_equal(strlen(logged_text()), length);
}

TEST(a_sound_file_of_a_few_bytes_is_refused_and_leaves_no_memory)
{
    FB_Engine *engine = ENGINE(.audio = FB_AUDIO_ON);
    write_text("short.wav", "123456");
    assert_fails(FB_RegisterSound(engine, "beep", "short.wav"), "short.wav", "not a sound");
    int allocations = held_block_count();
    assert_fails(FB_RegisterSound(engine, "beep", "short.wav"), "not a sound");
    assert_int_equal(held_block_count(), allocations);
}

TEST(past_the_limit_of_particles_the_oldest_give_way_and_that_is_logged)
{
    FB_Scene *scene = STAGE(0);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    assert_ok(
        FB_RegisterEffect(engine, &(FB_EffectDef){ .name = "rain", .particles = { .count = 100000, .lifetime = 9 } }));
    assert_ok(
        FB_RegisterEffect(engine, &(FB_EffectDef){ .name = "spark", .particles = { .count = 1, .lifetime = 9 } }));
    assert_ok(FB_SpawnEffect(scene, "spark", (SDL_FPoint){ 0.5F, 0.5F }));
    assert_ok(FB_SpawnEffect(scene, "rain", (SDL_FPoint){ -99, -99 }));
    assert_ok(FB_SpawnEffect(scene, "spark", (SDL_FPoint){ 1.5F, 0.5F }));
    STEP(scene, 0);
    assert_draws(scene, ".W");
    assert_contains(logged_text(), "limit of 100000 particles");
}
