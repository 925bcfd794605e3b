/* Each allocation fails in turn while an engine is made, and while it loads sounds and fonts. */
#include "Support/failing_allocations.h"
#include "Support/stage.h"
#include "Unit/Faults/pictures.h"
#include "Unit/Faults/samples.h"

#include <SDL_mixer.h>

static FB_EngineDef engineDef;

static void make_an_engine(void)
{
    FB_Engine *engine = NULL;
    INSIST(engine = FB_CreateEngine(&engineDef));
    assert_ok(FB_Step(engine, 0.1) && FB_Draw(engine) && FB_DrawText(engine, &(FB_TextDef){ .text = "H" }));
    observe("%llx", hash_of_picture(FB_GetRenderer(engine)));
    assert_ok(FB_PlaySound(engine, "step.wav", 1));
    observe("%d channels", Mix_QuerySpec(NULL, NULL, NULL) ? Mix_AllocateChannels(-1) : 0);
    ENDURE(FB_DestroyEngine(engine));
    observe("%x still started", SDL_WasInit(0));
}

static void fail_in_making(FB_EngineDef def)
{
    write_sound("step.wav");
    engineDef = def;
    engineDef.width = engineDef.height = 8;
    engineDef.assetRoot = scratch_folder();
    run_short_of_memory(make_an_engine);
}

TEST(memory_runs_out_in_making_a_headless_engine)
{
    fail_in_making((FB_EngineDef){ .headless = true });
}

TEST(memory_runs_out_in_making_an_engine_with_sound)
{
    fail_in_making((FB_EngineDef){ .headless = true, .audio = FB_AUDIO_ON });
}

TEST(memory_runs_out_in_making_an_engine_on_the_callers_renderer)
{
    fail_in_making((FB_EngineDef){ .renderer = FB_GetRenderer(ENGINE(0)), .audio = FB_AUDIO_OFF });
}

TEST(memory_runs_out_in_making_an_engine_with_a_window)
{
    use_unseen_windows();
    fail_in_making((FB_EngineDef){ .windowScale = 2, .audio = FB_AUDIO_OFF });
}

static void destroy_engine(void *engine)
{
    ENDURE(FB_DestroyEngine(engine));
}

static FB_Engine *small_engine(void)
{
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){
        .headless = true, .width = 32, .height = 16, .assetRoot = scratch_folder(), .audio = FB_AUDIO_ON });
    assert_ok(engine);
    defer(destroy_engine, engine);
    return engine;
}

static void observe_sound(void)
{
    for (int channel = 0; channel < Mix_AllocateChannels(-1); channel++)
        if (Mix_GetChunk(channel))
            observe("%u bytes", Mix_GetChunk(channel)->alen);
    Mix_HaltChannel(-1);
}

static void load_sounds(void)
{
    FB_Engine *engine = small_engine();
    INSIST(FB_RegisterSound(engine, "step", "step.wav"));
    INSIST(FB_PlaySound(engine, "step", 1));
    observe_sound();
    INSIST(FB_PlaySound(engine, "step.wav", 1));
    INSIST(FB_CreateScene(engine, &(FB_SceneDef){ .sounds = FB_LIST("other.wav") }));
    observe_sound();
}

TEST(memory_runs_out_in_loading_sounds)
{
    write_sound("step.wav");
    write_sound("other.wav");
    run_short_of_memory(load_sounds);
}

static const char *fontFile;

static void write_in_two_fonts(void)
{
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .headless = true, .width = 32, .height = 16 });
    defer(destroy_engine, engine);
    FB_TextDef text = { .text = "A É" };
    SDL_Point size;
    INSIST(text.font = FB_LoadFont(engine, fontFile, 12));
    INSIST((size = FB_MeasureText(engine, &text)).x);
    observe("%d by %d", size.x, size.y);
    text.text = "AV";
    INSIST(FB_Draw(engine) && FB_DrawText(engine, &text) &&
           FB_DrawText(engine, &(FB_TextDef){ .text = "Hi", .position.x = 20 }));
    observe("%llx", hash_of_picture(FB_GetRenderer(engine)));
}

TEST(memory_runs_out_in_loading_and_drawing_fonts)
{
    fontFile = system_font();
    run_short_of_memory(write_in_two_fonts);
}
