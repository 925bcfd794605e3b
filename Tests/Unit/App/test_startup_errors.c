/* A game prints the error that ends it. Before the first step, the engine must neither repeat that nor lose one. */
#include "Support/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int times_logged(const char *part)
{
    int count = 0;
    for (const char *at = strstr(logged_text(), part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

static FB_Engine *new_engine(void)
{
    return FB_CreateEngine(&(FB_EngineDef){ .headless = true, .assetRoot = scratch_folder() });
}

static FB_GameObject create_from(FB_Scene *scene, const char *file)
{
    return FB_CreateGameObject(scene, &(FB_GameObjectDef){ .sprite.file = file });
}

static bool create_ghost(FB_Scene *scene)
{
    return FB_IsAlive(create_from(scene, "ghost.png"));
}

static bool load_ghost_level(FB_Scene *scene)
{
    static const FB_CharacterClass GHOST = { .name = "Spook", .defaultSprite.file = "ghost.png" };
    write_text("level.tmx", "<map width='1' height='1' tilewidth='2' tileheight='2'>"
                            "<objectgroup><object id='1' type='Spook'/></objectgroup></map>");
    return FB_LoadLevel(scene, &(FB_LevelDef){ "level.tmx", .classes = FB_ARRAY(FB_CharacterClass *, &GHOST) });
}

static bool load_ghost_set(FB_Scene *scene)
{
    return FB_LoadAnimationSet(FB_GetSceneEngine(scene), &(FB_AnimationSetDef){ .file = "ghost.png" });
}

static bool play_on_ghost(FB_Scene *scene)
{
    return FB_PlayAnimation(create_from(scene, "ghost.png"), "run");
}

TEST(an_error_that_the_game_prints_and_ends_with_is_printed_once)
{
    bool (*const inits[])(FB_Scene *) = { create_ghost, load_ghost_level, load_ghost_set, play_on_ghost };
    for (size_t i = 0; i < SDL_arraysize(inits); i++) {
        FB_Engine *engine = new_engine();
        assert_null(FB_CreateScene(engine, &(FB_SceneDef){ .name = "Attic", .Init = inits[i] }));
        SDL_Log("%s", FB_GetError());
        FB_DestroyEngine(engine);
        assert_int_equal(times_logged("\"ghost.png\" was not found"), i + 1);
    }
}

TEST(an_error_that_the_game_passes_over_is_logged_by_the_next_one_the_first_step_or_the_end)
{
    FB_Scene *scene = STAGE(0);
    create_from(scene, "first.png");
    create_from(scene, "second.png");
    assert_contains(logged_text(), "first.png");
    STEP(scene, 0);
    assert_contains(logged_text(), "second.png");
    create_from(scene, "running.png");
    assert_contains(logged_text(), "running.png");

    FB_Engine *engine = new_engine();
    create_ghost(FB_CreateScene(engine, NULL));
    FB_DestroyEngine(engine);
    assert_contains(logged_text(), "ghost.png");
}

TEST(it_is_logged_before_the_game_can_crash_on_data_that_is_not_there)
{
    static const FB_CharacterClass HERO = { .dataSize = 4, .defaultSprite.file = "hero.png" };
    assert_null(FB_GetCharacterData(FB_CreateCharacter(STAGE(0), &HERO, NULL), &HERO));
    assert_contains(logged_text(), "hero.png");
    assert_null(FB_GetSceneData(FB_CreateScene(ENGINE(0), &(FB_SceneDef){ .Init = create_ghost })));
    assert_contains(logged_text(), "ghost.png");
}

static void exit_if_it_is_the_ghost(void *unused, int category, SDL_LogPriority priority, const char *message)
{
    (void)unused, (void)category, (void)priority;
    _exit(strstr(message, "ghost.png") ? 42 : 1);
}

TEST(it_is_logged_when_the_game_exits_without_a_word)
{
    FB_Scene *scene = STAGE(0);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        create_ghost(scene);
        SDL_LogSetOutputFunction(exit_if_it_is_the_ghost, NULL);
        exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(WEXITSTATUS(status), 42);
}
