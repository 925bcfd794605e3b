/* Sound is judged by what leaves the mixer. Tones/ has 0.15 s of a sine of height 16,000, through oggenc and lame. */
#include "Support/stage.h"

#include <SDL_mixer.h>

enum { LEVEL = 8000, TONE_HEIGHT = 16000, MOST_BUFFERS = 400 };

/* The highest sample of a buffer, for each speaker. */
typedef struct Peak {
    int left, right;
} Peak;

static SDL_sem *mixed;
static SDL_atomic_t latestPeak;

static void measure(void *unused, Uint8 *stream, int size)
{
    (void)unused;
    int peaks[2] = { 0, 0 };
    for (int i = 0; i < size / 2; i++) {
        Sint16 sample = 0;
        memcpy(&sample, stream + (ptrdiff_t)2 * i, sizeof sample);
        peaks[i % 2] = SDL_max(peaks[i % 2], sample);
    }
    SDL_AtomicSet(&latestPeak, peaks[0] << 16 | peaks[1]);
    SDL_SemPost(mixed);
}

static void stop_listening(void *unused)
{
    (void)unused;
    Mix_SetPostMix(NULL, NULL);
    SDL_DestroySemaphore(mixed);
}

/* Every sample is `level`, so what is heard says which files are playing, and how loudly. */
static void write_level(const char *name, int level, int sampleCount)
{
    static const char HEADER[] = "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0data";
    SDL_RWops *file = SDL_RWFromFile(scratch_path(name), "wb");
    SDL_RWwrite(file, HEADER, sizeof HEADER - 1, 1);
    SDL_WriteLE32(file, (Uint32)sampleCount * 2);
    for (int i = 0; i < sampleCount; i++)
        SDL_WriteLE16(file, (Uint16)level);
    SDL_RWseek(file, 4, RW_SEEK_SET);
    SDL_WriteLE32(file, 36 + (Uint32)sampleCount * 2);
    SDL_RWclose(file);
}

static FB_Scene *listen_to(FB_Engine *engine)
{
    write_level("loud.wav", LEVEL, 2000);
    write_level("soft.wav", LEVEL / 8, 2000);
    mixed = SDL_CreateSemaphore(0);
    Mix_SetPostMix(measure, NULL);
    defer(stop_listening, NULL);
    return SCENE(engine, 0);
}

static FB_Scene *audible_scene(void)
{
    return listen_to(ENGINE(.audio = FB_AUDIO_ON));
}

/* Of a buffer that was mixed wholly after this call began. */
static Peak hear(FB_Scene *scene)
{
    STEP(scene, 0.01);
    while (SDL_SemTryWait(mixed) == 0)
        continue;
    assert_int_equal(SDL_SemWaitTimeout(mixed, 10000) | SDL_SemWaitTimeout(mixed, 10000), 0);
    int peaks = SDL_AtomicGet(&latestPeak);
    return (Peak){ peaks >> 16, peaks & 0xFFFF };
}

static bool is_near(Peak peak, int left, int right)
{
    return abs(peak.left - left) <= 8 + left / 20 && abs(peak.right - right) <= 8 + right / 20;
}

static void check_heard(int line, FB_Scene *scene, int left, int right, int buffers)
{
    Peak peak = hear(scene);
    for (int i = 1; i < buffers && !is_near(peak, left, right); i++)
        peak = hear(scene);
    if (!is_near(peak, left, right))
        fail_at(__FILE__, line, "%d and %d were heard, not %d and %d", peak.left, peak.right, left, right);
}

#define assert_hears(scene, left, right) check_heard(__LINE__, scene, left, right, 1)
#define assert_comes_to(scene, left, right) check_heard(__LINE__, scene, left, right, MOST_BUFFERS)
#define MUSIC(scene, ...) FB_SetMusic(scene, &(FB_MusicDef){ __VA_ARGS__ })
#define SOUND(scene, ...) FB_StartSound(scene, &(FB_SoundDef){ __VA_ARGS__ })

/* With so many percent of its bytes. */
static const char *copy_tone(const char *name, size_t percent)
{
    char path[64];
    SDL_snprintf(path, sizeof path, "Tests/Unit/Audio/Tones/tone%s", SDL_strrchr(name, '.'));
    size_t size = 0;
    void *bytes = SDL_LoadFile(path, &size);
    assert_non_null(bytes);
    write_bytes(name, bytes, size * percent / 100);
    SDL_free(bytes);
    return name;
}

TEST(ogg_and_mp3_play_as_music_and_as_loops)
{
    FB_Scene *scene = audible_scene();
    for (const char *const *name = FB_LIST("tone.ogg", "tone.mp3"); *name; name++) {
        assert_ok(MUSIC(scene, .file = copy_tone(*name, 100), .attenuation = 0.5F));
        assert_comes_to(scene, TONE_HEIGHT / 2, TONE_HEIGHT / 2);
        assert_ok(FB_SetMusic(scene, NULL));
        assert_hears(scene, 0, 0);
        FB_SoundId id = SOUND(scene, .sound = *name, .attenuation = 0.5F, .pan = 1, .loop = true);
        assert_comes_to(scene, 0, TONE_HEIGHT / 2);
        assert_ok(FB_StopSound(scene, id, 0));
    }
}

TEST(music_loops_unless_it_is_to_play_once)
{
    FB_Scene *scene = audible_scene();
    assert_ok(MUSIC(scene, .file = "loud.wav"));
    for (int i = 0; i < 5; i++)
        assert_hears(scene, LEVEL, LEVEL);
    assert_ok(MUSIC(scene, .file = "soft.wav", .once = true));
    assert_comes_to(scene, 0, 0);
    assert_hears(scene, 0, 0);
    assert_string_equal(logged_text(), "");
}

TEST(music_that_breaks_off_is_logged_and_fails_no_step)
{
    FB_Scene *scene = audible_scene();
    assert_ok(MUSIC(scene, .file = "loud.wav"));
    Mix_HaltMusic();
    STEP(scene, 0);
    assert_contains(logged_text(), "loud.wav", "broke off");
}

TEST(music_fades_out_and_then_the_next_fades_in)
{
    FB_Scene *scene = audible_scene();
    assert_ok(MUSIC(scene, .file = "loud.wav") && MUSIC(scene, .file = "soft.wav", .fadeSeconds = 0.25));
    bool heardFadingOut = false;
    bool heardFadingIn = false;
    for (int i = 0; i < MOST_BUFFERS && !heardFadingIn; i++) {
        int level = hear(scene).left;
        heardFadingOut |= level > LEVEL / 8 && level < LEVEL;
        heardFadingIn |= level > 0 && level < LEVEL / 8 && Mix_FadingMusic() == MIX_FADING_IN;
    }
    assert_true(heardFadingOut && heardFadingIn);
    assert_comes_to(scene, LEVEL / 8, LEVEL / 8);
    assert_ok(MUSIC(scene, .file = "soft.wav", .fadeSeconds = 100));
    assert_int_not_equal(Mix_FadingMusic(), MIX_FADING_OUT);
}

TEST(music_is_the_active_scenes_and_goes_on_in_one_that_has_none)
{
    FB_Scene *title = audible_scene();
    FB_Engine *engine = FB_GetSceneEngine(title);
    FB_Scene *level = SCENE(engine, 0);
    FB_Scene *menu = SCENE(engine, 0);
    assert_ok(MUSIC(title, .file = "soft.wav") && MUSIC(level, .file = "loud.wav"));
    assert_hears(title, LEVEL / 8, LEVEL / 8);
    assert_ok(FB_SwitchScene(level));
    assert_hears(level, LEVEL, LEVEL);
    assert_ok(FB_SwitchScene(menu) && FB_DestroyScene(level));
    assert_hears(menu, LEVEL, LEVEL);
    assert_ok(FB_SwitchScene(title));
    assert_hears(title, LEVEL / 8, LEVEL / 8);
}

TEST(a_flood_of_effects_cuts_off_neither_music_nor_a_loop)
{
    FB_Scene *scene = audible_scene();
    write_level("silence.wav", 0, 44100);
    assert_ok(MUSIC(scene, .file = "loud.wav") && SOUND(scene, .sound = "soft.wav", .loop = true));
    for (int i = 0; i < 320; i++)
        assert_ok(FB_PlaySound(FB_GetSceneEngine(scene), "silence.wav", 1));

    /* So that no step can start the loop again. */
    assert_ok(FB_SuppressSounds(FB_GetSceneEngine(scene), true));
    assert_hears(scene, LEVEL + LEVEL / 8, LEVEL + LEVEL / 8);
}

TEST(a_sound_pans_and_its_channel_forgets_that)
{
    FB_Scene *scene = audible_scene();
    write_level("long.wav", LEVEL, 200000);
    FB_SoundId id = SOUND(scene, .sound = "long.wav", .pan = -0.5F);
    assert_hears(scene, LEVEL, LEVEL / 2);
    assert_ok(FB_AdjustSound(scene, id, 0.5F, 1));
    assert_hears(scene, 0, LEVEL / 2);
    assert_ok(FB_StopSound(scene, id, 0.03));
    assert_comes_to(scene, 0, 0);
    assert_ok(FB_PlaySound(FB_GetSceneEngine(scene), "long.wav", 1) && FB_StopSound(scene, id, 0));
    assert_hears(scene, LEVEL, LEVEL);
}

TEST(volumes_multiply_and_reach_what_is_playing)
{
    FB_Scene *scene = audible_scene();
    FB_Engine *engine = FB_GetSceneEngine(scene);
    assert_ok(MUSIC(scene, .file = "loud.wav") && SOUND(scene, .sound = "loud.wav", .pan = -1, .loop = true));
    assert_hears(scene, 2 * LEVEL, LEVEL);
    assert_ok(FB_SetVolume(engine, FB_VOLUME_MUSIC, 0.5F));
    assert_hears(scene, LEVEL + LEVEL / 2, LEVEL / 2);
    assert_ok(FB_SetVolume(engine, FB_VOLUME_SOUNDS, 0) && FB_SetVolume(engine, FB_VOLUME_ALL, 0.3F));
    assert_hears(scene, LEVEL * 15 / 100, LEVEL * 15 / 100);
    assert_true(FB_GetVolume(engine, FB_VOLUME_ALL) == 0.3F);
    assert_fails(FB_SetVolume(engine, FB_VOLUME_ALL, 100), "volume of 100", "0 to 1");
}

TEST(a_loop_ends_with_its_owner_and_rests_while_its_scene_does)
{
    FB_Scene *scene = audible_scene();
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_GameObject torch = SPAWN(scene, 0);
    assert_ok(SOUND(scene, .sound = "loud.wav", .loop = true, .owner = torch));
    assert_ok(SOUND(scene, .sound = "soft.wav", .loop = true) && FB_PushScene(SCENE(engine, 0)));
    assert_comes_to(scene, 0, 0);
    assert_ok(FB_PopScene(engine));
    assert_hears(scene, LEVEL + LEVEL / 8, LEVEL + LEVEL / 8);
    assert_ok(FB_DestroyGameObject(torch));
    assert_comes_to(scene, LEVEL / 8, LEVEL / 8);
    FB_Scene *next = SCENE(engine, 0);
    assert_ok(FB_SwitchScene(next) && FB_DestroyScene(scene));
    assert_comes_to(next, 0, 0);
}

TEST(loops_and_music_go_back_with_the_scene)
{
    FB_Scene *scene = audible_scene();
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(engine);
    assert_ok(MUSIC(scene, .file = "soft.wav") && FB_SaveCheckpoint(scene, checkpoint));
    FB_SoundId id = SOUND(scene, .sound = "loud.wav", .pan = -1, .loop = true);

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint) && FB_SuppressSounds(engine, true));
    assert_hears(scene, LEVEL + LEVEL / 8, LEVEL / 8);
    assert_int_equal(SOUND(scene, .sound = "loud.wav", .pan = -1, .loop = true), id);
    assert_ok(MUSIC(scene, .file = "loud.wav"));
    assert_hears(scene, LEVEL + LEVEL / 8, LEVEL / 8);
    assert_ok(FB_SuppressSounds(engine, false));
    assert_hears(scene, 2 * LEVEL, LEVEL);

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    assert_comes_to(scene, LEVEL / 8, LEVEL / 8);
}

static SDL_RWops *open_in_scratch(const char *path, void *unused)
{
    (void)unused;
    return SDL_RWFromFile(path, "rb");
}

TEST(music_comes_through_a_games_own_reader)
{
    FB_Scene *scene = listen_to(ENGINE(.audio = FB_AUDIO_ON, .assetReader.Open = open_in_scratch));
    assert_ok(MUSIC(scene, .file = "loud.wav"));
    assert_hears(scene, LEVEL, LEVEL);
}

TEST(a_missing_or_damaged_file_is_named_and_the_music_plays_on)
{
    FB_Scene *scene = audible_scene();
    FB_Scene *deaf = STAGE(0);
    assert_ok(MUSIC(scene, .file = "loud.wav"));
    assert_fails(MUSIC(scene, .file = "gone.ogg"), "music", "gone.ogg");
    assert_fails(SOUND(scene, .sound = "gone.ogg"), "sound", "gone.ogg");
    write_level("nothing.wav", 0, 0);
    assert_fails(SOUND(scene, .sound = "nothing.wav", .loop = true), "nothing.wav");

    size_t size = 0;
    void *wave = SDL_LoadFile(scratch_path("loud.wav"), &size);
    write_bytes("cut.wav", wave, size / 2);
    write_bytes("header.wav", wave, 30);
    SDL_free(wave);
    write_text("page.mp3", "<html>Not found</html>");
    write_text("empty.ogg", "");
    for (const char *const *name = FB_LIST("cut.wav", "header.wav", "page.mp3", "empty.ogg", copy_tone("cut.ogg", 97),
                                           copy_tone("stub.ogg", 1), copy_tone("cut.mp3", 50));
         *name; name++) {
        assert_fails(MUSIC(scene, .file = *name), *name, "damaged");
        assert_fails(MUSIC(deaf, .file = *name), *name, "damaged");
        assert_fails(SOUND(scene, .sound = *name), *name, "damaged");
    }
    assert_hears(scene, LEVEL, LEVEL);
}

static void write_cut_wave(const char *name, size_t keptSize)
{
    void *wave = SDL_LoadFile(scratch_path("whole.wav"), NULL);
    write_bytes(name, wave, keptSize);
    SDL_free(wave);
}

static void assert_warned_once_of(const char *name)
{
    const char *warning = strstr(logged_text(), name);
    assert_non_null(warning);
    assert_non_null(strstr(warning, "cut off"));
    assert_null(strstr(warning + 1, name));
}

TEST(an_effect_that_is_cut_off_plays_as_far_as_it_goes_with_one_warning)
{
    FB_Scene *scene = audible_scene();
    FB_Engine *engine = FB_GetSceneEngine(scene);
    write_level("whole.wav", LEVEL, 400000);
    for (const char *const *name = FB_LIST("played.wav", "registered.wav", "listed.wav"); *name; name++)
        write_cut_wave(*name, 400000);
    assert_fails(FB_PlaySound(engine, "gone.wav", 1), "gone.wav");
    assert_ok(FB_PlaySound(engine, "played.wav", 1));
    assert_non_null(strstr(FB_GetError(), "gone.wav"));
    assert_hears(scene, LEVEL, LEVEL);
    assert_ok(FB_PlaySound(engine, "played.wav", 1));
    assert_warned_once_of("played.wav");

    assert_ok(FB_RegisterSound(engine, "thud", "registered.wav") && FB_PlaySound(engine, "thud", 1));
    assert_warned_once_of("registered.wav");
    assert_non_null(FB_CreateScene(engine, &(FB_SceneDef){ .sounds = FB_LIST("listed.wav") }));
    assert_warned_once_of("listed.wav");
    assert_ok(FB_PlaySound(engine, copy_tone("cut.mp3", 50), 1));
    assert_warned_once_of("cut.mp3");

    write_cut_wave("header.wav", 30);
    assert_fails(FB_PlaySound(engine, "header.wav", 1), "header.wav", "damaged");
}

static void free_chunk(void *chunk)
{
    Mix_FreeChunk(chunk);
}

static Mix_Chunk *hosts_sound(const char *name, int level)
{
    write_level(name, level, 200000);
    Mix_Chunk *chunk = Mix_LoadWAV(scratch_path(name));
    assert_non_null(chunk);
    defer(free_chunk, chunk);
    return chunk;
}

TEST(a_hosts_ninth_sound_gets_no_volume_or_pan_of_ours)
{
    FB_Scene *scene = audible_scene();
    Mix_Chunk *silence = hosts_sound("silence.wav", 0);
    Mix_Chunk *ninth = hosts_sound("ninth.wav", LEVEL);
    for (int i = 0; i < MIX_CHANNELS; i++)
        Mix_PlayChannel(-1, silence, -1);

    /* The second of ours ends before its fade does. */
    for (int fades = 0; fades < 2; fades++) {
        FB_SoundId id = SOUND(scene, .sound = "loud.wav", .attenuation = 0.75F, .pan = 1);
        assert_ok(id && (!fades || FB_StopSound(scene, id, 0.1)));
        for (int i = 0; i < MOST_BUFFERS && Mix_Playing(-1) > MIX_CHANNELS; i++)
            hear(scene);
        int channel = Mix_PlayChannel(-1, ninth, -1);
        assert_hears(scene, LEVEL, LEVEL);
        Mix_HaltChannel(channel);
    }
}

TEST(a_host_that_fills_the_mixer_loses_no_sound_and_silences_none_of_ours)
{
    FB_Scene *scene = audible_scene();
    Mix_Chunk *silence = hosts_sound("silence.wav", 0);
    int count = 0;
    while (Mix_PlayChannel(-1, silence, -1) >= 0)
        count++;
    assert_ok(SOUND(scene, .sound = "loud.wav", .loop = true));
    for (int i = 0; i < 320; i++)
        assert_ok(FB_PlaySound(FB_GetSceneEngine(scene), "silence.wav", 1));
    assert_hears(scene, LEVEL, LEVEL);
    for (int channel = 0; channel < count; channel++)
        assert_ptr_equal(Mix_GetChunk(channel), silence);
    assert_int_equal(Mix_Playing(-1), count + 32);
}
