/* Plays the real game without a display, by its keys alone. */
#include "Support/test.h"

#include "match.h"
#include "showcase.h"
#include "sync_test.h"

#include <SDL_mixer.h>

static FB_Engine *engine;

static void destroy_engine(void *doomed)
{
    FB_DestroyEngine(doomed);
}

static void start_game(FB_AudioMode audio)
{
    engine = FB_CreateEngine(&(FB_EngineDef){ .headless = true, .audio = audio, .assetRoot = "Assets" });
    defer(destroy_engine, engine);
    assert_ok(engine && StartGame(engine));
}

static void step(int count)
{
    while (count--)
        assert_ok(FB_Step(engine, 1.0 / 60));
}

static void send(SDL_EventType type, SDL_Scancode key)
{
    FB_HandleEvent(engine, &(SDL_Event){ .key = { .type = type, .keysym.scancode = key } });
}

static void hold(SDL_Scancode key, int steps)
{
    send(SDL_KEYDOWN, key);
    step(steps);
    send(SDL_KEYUP, key);
}

static Match *current_match(void)
{
    return FB_GetSceneData(FB_FindScene(engine, "match"));
}

static Match *start_match(FB_AudioMode audio)
{
    start_game(audio);
    hold(SDL_SCANCODE_SPACE, 1);
    assert_ptr_equal(FB_GetActiveScene(engine), FB_FindScene(engine, "match"));
    return current_match();
}

#define STEP_UNTIL(condition)                        \
    for (int waited = 0; !(condition); waited++) {   \
        if (waited == 6000)                          \
            fail_at(__FILE__, __LINE__, #condition); \
        step(1);                                     \
    }

static bool plays(FB_GameObject object, const char *animation)
{
    return strcmp(FB_GetAnimationName(object), animation) == 0;
}

TEST(a_shot_leaves_the_hand_on_its_release_frame_and_scores)
{
    Match *match = start_match(FB_AUDIO_OFF);
    hold(SDL_SCANCODE_D, 42);
    hold(SDL_SCANCODE_SPACE, 1);
    SDL_FPoint hand = { 0, 0 };
    STEP_UNTIL(!HasBall(match->hero) || !FB_GetSocketPosition(match->hero, "ball", &hand));

    assert_true(plays(match->hero, "shoot"));
    assert_int_equal(FB_GetAnimationFrame(match->hero), 4);
    float drawnY = FB_GetPosition(match->ball).y + FB_GetSpriteOffset(match->ball).y;
    assert_true(SDL_fabsf(FB_GetPosition(match->ball).x - hand.x) < 4 && SDL_fabsf(drawnY - hand.y) < 4);

    STEP_UNTIL(plays(match->hero, "land"));
    STEP_UNTIL(match->yourScore);
    assert_int_equal(match->yourScore, 3);
    assert_true(plays(FB_FindGameObject(FB_GetActiveScene(engine), "net"), "swish"));
    STEP_UNTIL(HasBall(match->hero));
    assert_string_equal(logged_text(), "");
}

TEST(a_shot_from_too_far_misses_and_he_takes_the_rebound)
{
    Match *match = start_match(FB_AUDIO_OFF);
    hold(SDL_SCANCODE_SPACE, 1);
    STEP_UNTIL(HasBall(match->defender));
    assert_int_equal(match->yourScore, 0);
    assert_int_equal(match->hisScore, 1);
}

TEST(a_steal_takes_the_ball_while_its_hitbox_is_live)
{
    Match *match = start_match(FB_AUDIO_OFF);
    hold(SDL_SCANCODE_D, 54);
    STEP_UNTIL(plays(match->defender, "steal"));
    assert_int_equal(FB_GetHitboxes(match->defender, NULL, 0), 0);
    step(19);
    assert_true(HasBall(match->hero));
    step(11);
    assert_true(HasBall(match->defender));
    assert_true(plays(match->defender, "cheer"));
    assert_string_equal(match->news, "Stolen!");
}

static Match *reach_a_steal(int stepsOfWaiting)
{
    Match *match = start_match(FB_AUDIO_OFF);
    hold(SDL_SCANCODE_D, 54);
    STEP_UNTIL(plays(match->defender, "steal"));
    step(stepsOfWaiting);
    return match;
}

TEST(a_crossover_moves_the_balls_hurtbox_out_of_a_steals_reach)
{
    Match *match = reach_a_steal(10);
    hold(SDL_SCANCODE_E, 1);
    STEP_UNTIL(FB_GetHitboxes(match->defender, NULL, 0));
    FB_Hitbox ball;
    assert_int_equal(FB_GetHurtboxes(match->ball, &ball, 1), 1);
    assert_true(ball.box.x < FB_GetPosition(match->hero).x);
    STEP_UNTIL(!plays(match->defender, "steal"));
    assert_true(plays(match->defender, "stumble"));
    assert_true(HasBall(match->hero));
}

TEST(a_crossover_that_comes_too_late_leaves_the_ball_in_reach)
{
    Match *match = reach_a_steal(19);
    hold(SDL_SCANCODE_E, 1);
    STEP_UNTIL(!plays(match->defender, "steal"));
    assert_true(HasBall(match->defender));
}

TEST(holding_space_sustains_the_wind_up_and_letting_go_shoots_further)
{
    Match *match = start_match(FB_AUDIO_OFF);
    hold(SDL_SCANCODE_D, 28);
    hold(SDL_SCANCODE_SPACE, 1);
    STEP_UNTIL(!HasBall(match->hero));
    assert_contains(match->news, "Short!");
    STEP_UNTIL(match->hisScore && HasBall(match->hero));

    hold(SDL_SCANCODE_D, 28);
    hold(SDL_SCANCODE_SPACE, 90);
    assert_true(plays(match->hero, "shoot") && HasBall(match->hero));
    assert_int_equal(FB_GetAnimationFrame(match->hero), 0);
    assert_true(FB_GetSpriteScale(match->hero).y < 0.9F);
    step(26);
    assert_false(HasBall(match->hero));
    assert_near(FB_GetSpriteScale(match->hero).y, 1);
    STEP_UNTIL(match->yourScore);
    assert_int_equal(match->yourScore, 3);
}

static Match *start_lay_up(float defenderY)
{
    Match *match = start_match(FB_AUDIO_OFF);
    FB_SetPosition(match->hero, 230, 124);
    FB_SetPosition(match->defender, 244, defenderY);
    FB_SetAnimationParameter(match->defender, "fooled", true);
    hold(SDL_SCANCODE_SPACE, 1);
    assert_true(plays(match->hero, "layup"));
    STEP_UNTIL(!plays(match->hero, "layup"));
    return match;
}

TEST(a_lay_up_travels_by_its_frames_and_scores)
{
    Match *match = start_lay_up(150);
    assert_near(FB_GetPosition(match->hero).x, 261);
    STEP_UNTIL(match->yourScore);
    assert_int_equal(match->yourScore, 2);
}

TEST(a_lay_up_stops_at_a_defender_who_is_in_the_way)
{
    Match *match = start_lay_up(124);
    assert_true(FB_GetPosition(match->hero).x < 234);
    assert_contains(match->news, "Blocked!");
}

TEST(a_crossover_takes_priority_over_run_while_he_keeps_moving)
{
    Match *match = start_match(FB_AUDIO_OFF);
    send(SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    hold(SDL_SCANCODE_E, 1);
    float x = FB_GetPosition(match->hero).x;
    step(20);
    assert_true(plays(match->hero, "crossover"));
    assert_near(FB_GetPosition(match->hero).x, x - 25);
    step(10);
    assert_true(plays(match->hero, "run"));
}

TEST(the_courts_edges_are_solid)
{
    Match *match = start_match(FB_AUDIO_OFF);
    send(SDL_KEYDOWN, SDL_SCANCODE_W);
    hold(SDL_SCANCODE_A, 200);
    assert_near(FB_GetCollisionBox(match->hero).x, PLAYING_AREA.x);
    assert_near(FB_GetCollisionBox(match->hero).y, PLAYING_AREA.y);
}

static int take_sounds(void)
{
    int count = Mix_Playing(-1);
    Mix_HaltChannel(-1);
    return count;
}

TEST(dribble_sounds_reach_the_mixer_on_their_frame)
{
    Match *match = start_match(FB_AUDIO_ON);
    take_sounds();
    int heard = 0;
    for (int i = 0; i < 120; i++) {
        int before = FB_GetAnimationFrame(match->hero);
        step(1);
        bool hitsFloor = before == 1 && FB_GetAnimationFrame(match->hero) == 2;
        assert_int_equal(take_sounds(), hitsFloor);
        heard += hitsFloor;
    }
    assert_int_equal(heard, 4);
}

TEST(the_menu_freezes_the_match_until_it_is_resumed)
{
    Match *match = start_match(FB_AUDIO_OFF);
    hold(SDL_SCANCODE_ESCAPE, 1);
    double timeLeft = FB_GetAnimationInfo(match->hero).frameTimeLeft;
    hold(SDL_SCANCODE_D, 7);
    assert_near(FB_GetAnimationInfo(match->hero).frameTimeLeft, timeLeft);
    hold(SDL_SCANCODE_RETURN, 1);
    hold(SDL_SCANCODE_D, 1);
    assert_true(plays(match->hero, "run"));
}

TEST(a_match_is_won_and_another_can_begin)
{
    Match *match = start_match(FB_AUDIO_OFF);
    for (int basket = 1; basket <= 4; basket++) {
        STEP_UNTIL(HasBall(match->hero) && match->yourScore == 3 * (basket - 1));
        hold(SDL_SCANCODE_D, 42);
        hold(SDL_SCANCODE_SPACE, 1);
        STEP_UNTIL(match->yourScore == 3 * basket);
    }
    STEP_UNTIL(FB_GetActiveScene(engine) == FB_FindScene(engine, "menu"));
    hold(SDL_SCANCODE_RETURN, 1);
    assert_ptr_equal(FB_GetActiveScene(engine), FB_FindScene(engine, "match"));
    assert_int_equal(current_match()->yourScore, 0);
}

TEST(the_showcase_scores_a_three_and_a_two)
{
    start_game(FB_AUDIO_OFF);
    assert_ok(PlayShowcase(engine, false));
    assert_true(FB_IsA(current_match()->hero, &StarClass));
    assert_int_equal(current_match()->yourScore, 5);
    assert_int_equal(current_match()->hisScore, 0);
    assert_string_equal(logged_text(), "");
}

static bool replay_is_showing(void)
{
    return FB_GetActiveScene(engine) == FB_FindScene(engine, "replay");
}

static Match *score_and_reach_the_replay(void)
{
    Match *match = start_match(FB_AUDIO_OFF);
    hold(SDL_SCANCODE_D, 42);
    hold(SDL_SCANCODE_SPACE, 1);
    STEP_UNTIL(replay_is_showing());
    assert_int_equal(match->yourScore, 3);
    return match;
}

TEST(a_basket_is_shown_again_at_half_speed)
{
    Match *match = score_and_reach_the_replay();
    int lastStep = match->step;
    step(1);
    assert_int_equal(match->step, lastStep - 119);
    assert_int_equal(match->yourScore, 0);
    assert_true(HasBall(match->hero));
    step(100);
    assert_int_equal(match->step, lastStep - 69);
    STEP_UNTIL(!replay_is_showing());
    assert_int_equal(match->step, lastStep);
    assert_int_equal(match->yourScore, 3);
}

TEST(a_key_skips_the_replay_and_the_match_goes_on_from_where_it_was)
{
    Match *match = score_and_reach_the_replay();
    SDL_FPoint ball = FB_GetPosition(match->ball);
    step(10);
    hold(SDL_SCANCODE_SPACE, 1);
    assert_false(replay_is_showing());
    assert_int_equal(match->yourScore, 3);
    assert_near(FB_GetPosition(match->ball).x, ball.x);
    step(1);
    assert_false(plays(match->hero, "shoot"));
}

TEST(the_showcase_stays_in_sync_when_it_is_rolled_back)
{
    char report[SYNC_REPORT_CAPACITY];
    start_game(FB_AUDIO_OFF);
    assert_true(RunSyncTest(engine, 3, report));
    assert_contains(report, "In sync: 1080 steps");
    assert_int_equal(current_match()->yourScore, 5);
}

static void drift_by_the_engines_clock(FB_GameObject self, double dt)
{
    (void)dt;
    FB_SetPosition(self, (float)SDL_floor(FB_GetTime(engine)), 0);
}

TEST(the_sync_test_names_what_a_rollback_did_not_take_back)
{
    static const FB_CharacterClass DRIFTER = { .name = "Drifter", .Update = drift_by_the_engines_clock };
    char report[SYNC_REPORT_CAPACITY];
    start_game(FB_AUDIO_OFF);
    assert_ok(FB_IsAlive(FB_CreateCharacter(FB_GetActiveScene(engine), &DRIFTER, NULL)));
    assert_false(RunSyncTest(engine, 4, report));
    assert_contains(report, "went another way", "first: Drifter #", "position 0 0", "position 1 0");
}
