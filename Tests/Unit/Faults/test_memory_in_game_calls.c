#include "Support/failing_allocations.h"
#include "Support/stage.h"
#include "Unit/Faults/samples.h"

static void destroy_engine(void *engine)
{
    ENDURE(FB_DestroyEngine(engine));
}

static FB_Scene *small_scene(FB_AudioMode audio)
{
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .headless = true,
                                                         .width = 8,
                                                         .height = 8,
                                                         .audio = audio,
                                                         .assetRoot = scratch_folder(),
                                                         .drawBetweenSteps = true,
                                                         .saveFolder = scratch_folder() });
    assert_ok(engine);
    defer(destroy_engine, engine);
    return SCENE(engine, .dataSize = sizeof(float));
}

static void observe_scene(FB_Scene *scene)
{
    char text[2048];
    FB_DescribeScene(scene, text, sizeof text);
    observe("%s", text);
}

static void play_a_little(void)
{
    FB_Scene *scene = small_scene(FB_AUDIO_OFF);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_GameObject hero = SPAWN(scene, 0);
    INSIST(FB_BindActions(engine, &(FB_BindingsDef){ .actions = FB_ARRAY(FB_ActionDef, { "jump", FB_LIST("Z") }) }));
    INSIST(FB_StartTimer(scene, &(FB_TimerDef){ .seconds = 2 }));
    INSIST(FB_StartTween(scene, &(FB_TweenDef){ .value = FB_GetSceneData(scene), .to.x = 4, .seconds = 2 }));
    INSIST(FB_FollowWithCamera(scene, &(FB_FollowDef){ .target = hero }));
    INSIST(FB_WriteSavedGame(engine, "slot", "saved", 6));
    char saved[6] = "";
    INSIST(FB_ReadSavedGame(engine, "slot", saved, sizeof saved));
    observe("%s", saved);
    FB_HandleEvent(engine, &(SDL_Event){ .key = { SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_Z } });
    ATTEMPT(FB_Step(engine, 1));
    INSIST(FB_DrawBetweenSteps(engine, 0.5));
    INSIST(FB_DrawSprite(engine, &(FB_SpriteDrawDef){ .sprite.file = "dot.png", .size = { 8, 8 }, .tiled = true }));
    observe("%x", renderer_pixel(FB_GetRenderer(engine), 1, 1));
    observe_scene(scene);
}

TEST(memory_runs_out_in_actions_timers_saved_games_and_drawing)
{
    write_picture("dot.png", "RG");
    run_short_of_memory(play_a_little);
}

static void play_music(void)
{
    FB_Scene *scene = small_scene(FB_AUDIO_ON);
    INSIST(FB_SetMusic(scene, &(FB_MusicDef){ .file = "step.wav" }));
    INSIST(FB_StartSound(scene, &(FB_SoundDef){ .sound = "step.wav", .pan = 1, .loop = true }));
    observe_scene(scene);
}

TEST(memory_runs_out_in_starting_music_and_a_loop)
{
    write_sound("step.wav");
    run_short_of_memory(play_music);
}
