/* State graphs of both kinds: switches, parameters, conditions and which transition wins. */
#include "Support/animators.h"

#define STATES(...) .states = FB_ARRAY(FB_GraphState, __VA_ARGS__)
#define TRANSITIONS(...) .transitions = FB_ARRAY(FB_Transition, __VA_ARGS__)
#define WHEN(...) .conditions = FB_ARRAY(FB_Condition, __VA_ARGS__)
#define GRAPH(...) animator_with((FB_StateGraphDef){ __VA_ARGS__ })
#define assert_state(animator, name) assert_string_equal(FB_GetAnimatorInfo(animator).state, name)

static const FB_GraphState PLAIN_STATES[] = {
    { .name = "idle" }, { .name = "run" }, { .name = "jump" }, { .name = "land" }
};
static const FB_GraphParameter PARAMETERS[] = {
    { .name = "speed" },
    { .name = "lives", .type = FB_PARAMETER_INT, .value = 3 },
    { .name = "armed", .type = FB_PARAMETER_BOOL },
    { .name = "go", .type = FB_PARAMETER_TRIGGER },
    { .name = "weapon", .type = FB_PARAMETER_STRING, .text = "bow" },
};

static FB_AnimationSet *moves(void)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "idle", .frameCount = 2, .loop = true);
    ADD(set, .name = "run", .frameCount = 4, .loop = true);
    ADD(set, .name = "jump", .frameCount = 3, .animsToBlock = FB_LIST("run"));
    ADD(set, .name = "land", .frameCount = 2);
    ADD(set, .name = "wave", .frameCount = 2, .isDefault = true, .nextAnimation = "land");
    return set;
}

static FB_StateGraphDef filled_in(FB_StateGraphDef graph)
{
    if (!graph.states) {
        graph.states = PLAIN_STATES;
        graph.stateCount = SDL_arraysize(PLAIN_STATES);
    }
    if (!graph.parameters) {
        graph.parameters = PARAMETERS;
        graph.parameterCount = SDL_arraysize(PARAMETERS);
    }
    return graph;
}

static FB_Animator *animator_with(FB_StateGraphDef graph)
{
    FB_AnimationSet *set = moves();
    graph = filled_in(graph);
    assert_ok(FB_SetStateGraph(set, &graph));
    return animator_playing(set, NULL);
}

TEST(the_default_states_animation_takes_the_place_of_the_default_animation)
{
    FB_Animator *animator = GRAPH(.defaultState = "Moving", STATES({ .name = "Still", .animation = "idle" },
                                                                   { .name = "Moving", .animation = "run" }));
    assert_state(animator, "Moving");
    assert_ok(FB_PlayAnimator(animator, "land"));
    assert_step(animator, 0.2, "interrupted run, started land, finished land, started run");
    assert_ok(FB_PlayAnimator(animator, "land") && FB_StopAnimator(animator, NULL));
    assert_shows(animator, "run 0 playing");
}

TEST(a_simple_graph_allows_only_the_listed_switches)
{
    FB_Animator *animator = GRAPH(STATES({ .name = "idle", .switchesTo = FB_LIST("run") },
                                         { .name = "run", .switchesTo = FB_LIST("land") }, { .name = "land" }));
    assert_false(FB_CanSwitchAnimatorGraphState(animator, "land"));
    assert_fails(FB_SwitchAnimatorGraphState(animator, "land"), "land: the graph allows no switch to it from idle");
    assert_fails(FB_SwitchAnimatorGraphState(animator, "rnu"), "no state \"rnu\"", "did you mean \"run\"");
    assert_true(FB_CanSwitchAnimatorGraphState(animator, "run"));
    assert_ok(FB_SwitchAnimatorGraphState(animator, "idle"));
    assert_events(animator, "");
    assert_ok(FB_SwitchAnimatorGraphState(animator, "run") && FB_SwitchAnimatorGraphState(animator, "land"));
    assert_events(animator, "interrupted idle, started run, interrupted run, started land");
}

TEST(a_switch_of_state_is_refused_while_its_animation_is_blocked)
{
    FB_Animator *animator = GRAPH(STATES({ .name = "jump", .switchesTo = FB_LIST("run") }, { .name = "run" }));
    assert_false(FB_CanSwitchAnimatorGraphState(animator, "run"));
    assert_fails(FB_SwitchAnimatorGraphState(animator, "run"), "run: blocked by jump");
    assert_step(animator, 0.3, "finished jump");
    assert_ok(FB_SwitchAnimatorGraphState(animator, "run"));
}

static bool holds(FB_Condition condition)
{
    FB_Animator *animator = GRAPH(TRANSITIONS({ .to = "run", .conditions = &condition, .conditionCount = 1 }));
    assert_ok(FB_StepAnimator(animator, 0));
    return strcmp(FB_GetAnimatorInfo(animator).state, "run") == 0;
}

TEST(each_comparison_works_and_an_int_compares_with_a_float)
{
    /* Whether 3 compares so with 2.5, 3 and 3.5. */
    static const char *const ANSWERS[] = {
        [FB_IS_EQUAL] = "nyn",         [FB_IS_NOT_EQUAL] = "yny", [FB_IS_LESS] = "nny",
        [FB_IS_LESS_OR_EQUAL] = "nyy", [FB_IS_GREATER] = "ynn",   [FB_IS_GREATER_OR_EQUAL] = "yyn"
    };
    for (FB_Comparison comparison = FB_IS_EQUAL; comparison <= FB_IS_GREATER_OR_EQUAL; comparison++)
        for (int i = 0; i < 3; i++)
            assert_int_equal(
                holds((FB_Condition){
                    .parameter = "lives", .comparison = comparison, .value = 2.5 + i * 0.5, .text = NULL }),
                ANSWERS[comparison][i] == 'y');
}

TEST(strings_and_bools_compare_for_equality)
{
    assert_true(holds((FB_Condition){ .parameter = "weapon", .comparison = FB_IS_EQUAL, .text = "bow" }));
    assert_false(holds((FB_Condition){ .parameter = "weapon", .comparison = FB_IS_EQUAL, .text = "Bow" }));
    assert_true(holds((FB_Condition){ .parameter = "weapon", .comparison = FB_IS_NOT_EQUAL, .text = "" }));
    assert_true(holds((FB_Condition){ .parameter = "weapon" }));
    assert_true(holds((FB_Condition){ .parameter = "armed", .comparison = FB_IS_EQUAL, .value = false }));
    assert_false(holds((FB_Condition){ .parameter = "armed" }));
}

TEST(a_transition_needs_its_state_and_all_of_its_conditions)
{
    FB_Animator *animator = GRAPH(TRANSITIONS(
        { .from = "land", .to = "jump" },
        { .from = "idle",
          .to = "run",
          WHEN({ .parameter = "speed", .comparison = FB_IS_GREATER, .value = 0.1 }, { .parameter = "armed" }) }));
    assert_ok(FB_SetAnimatorParameter(animator, "speed", 2));
    assert_step(animator, 0, "");
    assert_ok(FB_SetAnimatorParameter(animator, "armed", true));
    assert_state(animator, "idle");
    assert_step(animator, 0.15, "interrupted idle, started run");
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 0.1);
}

TEST(a_step_takes_at_most_one_transition)
{
    FB_Animator *animator = GRAPH(TRANSITIONS({ .from = "idle", .to = "run" }, { .from = "run", .to = "land" }));
    assert_step(animator, 0, "interrupted idle, started run");
    assert_step(animator, 0, "interrupted run, started land");
}

TEST(a_trigger_stays_set_until_a_transition_uses_it)
{
    FB_Animator *animator =
        GRAPH(TRANSITIONS({ .from = "idle", .to = "run", WHEN({ .parameter = "armed" }) },
                          { .from = "run", .to = "land", WHEN({ .parameter = "go" }, { .parameter = "armed" }) },
                          { .from = "land", .to = "idle", WHEN({ .parameter = "go" }) }));
    assert_ok(FB_SetAnimatorParameter(animator, "go", 1) && FB_StepAnimator(animator, 0));
    assert_ok(FB_SetAnimatorParameter(animator, "armed", 1) && FB_StepAnimator(animator, 0));
    assert_near(FB_GetAnimatorParameter(animator, "go"), 1);
    assert_step(animator, 0, "interrupted run, started land");
    assert_near(FB_GetAnimatorParameter(animator, "go"), 0);
    assert_near(FB_GetAnimatorParameter(animator, "armed"), 1);
    assert_step(animator, 0, "");
}

static const char *winner(int firstPriority, int runPriority, int landPriority)
{
    FB_Animator *animator =
        GRAPH(STATES({ .name = "idle" }, { .name = "land", .priority = landPriority },
                     { .name = "run", .priority = runPriority }),
              TRANSITIONS({ .from = "ANY", .to = "run", .priority = firstPriority }, { .from = "idle", .to = "land" }));
    assert_ok(FB_StepAnimator(animator, 0));
    return FB_GetAnimatorInfo(animator).state;
}

TEST(the_highest_priority_wins_then_the_highest_target_then_the_first_listed)
{
    assert_string_equal(winner(1, 0, 9), "run");
    assert_string_equal(winner(-1, 9, 0), "land");
    assert_string_equal(winner(0, 0, 1), "land");
    assert_string_equal(winner(0, 0, 0), "run");
}

TEST(any_does_not_reenter_the_current_state_but_a_named_transition_does)
{
    FB_Animator *animator =
        GRAPH(TRANSITIONS({ .to = "run" }, { .from = "run", .to = "run", WHEN({ .parameter = "go" }) }));
    assert_step(animator, 0, "interrupted idle, started run");
    assert_step(animator, 0.1, "");
    assert_ok(FB_SetAnimatorParameter(animator, "go", 1));
    assert_step(animator, 0, "interrupted run, started run");
}

TEST(a_blocked_transition_waits_and_keeps_its_trigger)
{
    FB_Animator *animator =
        GRAPH(.defaultState = "jump", TRANSITIONS({ .from = "jump", .to = "run", WHEN({ .parameter = "go" }) }));
    assert_ok(FB_SetAnimatorParameter(animator, "go", 1));
    assert_step(animator, 0.29, "");
    assert_step(animator, 0.01, "finished jump, started run");
}

TEST(a_blocked_transition_lets_a_lower_one_go)
{
    FB_Animator *animator = GRAPH(.defaultState = "jump", TRANSITIONS({ .from = "jump", .to = "run", .priority = 9 },
                                                                      { .from = "jump", .to = "land" }));
    assert_step(animator, 0, "interrupted jump, started land");
}

#define AFTER .type = FB_TRANSITION_AFTER_COMPLETE

TEST(after_complete_ends_a_loop_at_its_cycle_and_passes_on_the_time_left_over)
{
    FB_Animator *animator = GRAPH(TRANSITIONS({ .from = "idle", .to = "run", WHEN({ .parameter = "go" }), AFTER }));
    assert_step(animator, 0.25, "looped idle");
    assert_ok(FB_SetAnimatorParameter(animator, "go", 1));
    assert_step(animator, 0.1, "");
    assert_step(animator, 0.25, "finished idle, started run");
    assert_shows(animator, "run 2 playing");
    assert_near(FB_GetAnimatorParameter(animator, "go"), 0);
}

TEST(after_complete_comes_after_the_queue_and_before_the_next_animation)
{
    FB_Animator *animator =
        GRAPH(STATES({ .name = "wave" }, { .name = "run" }), TRANSITIONS({ .from = "wave", .to = "run", AFTER }));
    assert_ok(FB_QueueAnimator(animator, "wave"));
    assert_step(animator, 0.2, "finished wave, started wave");
    assert_step(animator, 0.2, "finished wave, started run");
}

TEST(after_complete_is_never_blocked_and_is_not_the_steps_one_transition)
{
    FB_Animator *animator = GRAPH(.defaultState = "jump",
                                  TRANSITIONS({ .from = "jump", .to = "run", AFTER }, { .from = "run", .to = "land" }));
    assert_step(animator, 0.3, "finished jump, started run, interrupted run, started land");
}

TEST(after_complete_is_tested_in_each_step_once_the_animation_has_finished)
{
    FB_Animator *animator = GRAPH(.defaultState = "land",
                                  TRANSITIONS({ .from = "land", .to = "idle", WHEN({ .parameter = "armed" }), AFTER }));
    assert_step(animator, 1, "finished land");
    assert_ok(FB_SetAnimatorParameter(animator, "armed", true));
    assert_step(animator, 0, "started idle");
}

TEST(a_parameter_takes_only_values_of_its_type)
{
    FB_Animator *animator = GRAPH(0);
    assert_fails(FB_SetAnimatorParameter(animator, "sped", 1), "no parameter \"sped\"", "did you mean \"speed\"");
    assert_fails(FB_SetAnimatorParameter(animator, "lives", 1.5), "\"lives\" is an int");
    assert_fails(FB_SetAnimatorParameter(animator, "armed", 2), "true or false");
    assert_fails(FB_SetAnimatorParameter(animator, "weapon", 1), "is a string");
    assert_fails(FB_SetAnimatorParameterText(animator, "speed", "fast"), "not a string");
    char tooLong[65] = "";
    memset(tooLong, 'x', 64);
    assert_fails(FB_SetAnimatorParameterText(animator, "weapon", tooLong), "63 bytes");
    assert_near(FB_GetAnimatorParameter(animator, "lives"), 3);
    assert_ok(FB_SetAnimatorParameterText(animator, "weapon", tooLong + 1));
    assert_string_equal(FB_GetAnimatorParameterText(animator, "weapon"), tooLong + 1);
    assert_fails(FB_SetAnimatorParameter(animator_of(moves()), "speed", 1), "no state graph");
}

static bool accepts(FB_StateGraphDef graph)
{
    FB_AnimationSet *set = moves();
    graph = filled_in(graph);
    return FB_SetStateGraph(set, &graph) && FB_CheckAnimationSet(set);
}

#define ACCEPTS(...) accepts((FB_StateGraphDef){ __VA_ARGS__ })

TEST(a_mistake_in_a_graph_is_named)
{
    assert_fails(FB_SetStateGraph(moves(), NULL), "no states");
    assert_fails(ACCEPTS(.defaultState = "idel"), "defaultState", "did you mean \"idle\"");
    assert_fails(ACCEPTS(STATES({ .name = "Run", .animation = "rnu" })), "state \"Run\" plays \"rnu\"",
                 "did you mean \"run\"");
    assert_fails(ACCEPTS(STATES({ .name = "run" }, { .name = "run" })), "two states are named \"run\"");
    assert_fails(ACCEPTS(STATES({ .name = "ANY", .animation = "run" })), "other than ANY");
    assert_fails(ACCEPTS(STATES({ .name = "run", .switchesTo = FB_LIST("fly") })), "switches from \"run\"", "\"fly\"");
    assert_fails(ACCEPTS(TRANSITIONS({ .from = "idle", .to = "fly" })), "idle -> fly", "no state \"fly\"");
    assert_fails(ACCEPTS(TRANSITIONS({ .from = "idle", .to = "run", .transitionTime = -1 })), "transitionTime");
    assert_fails(ACCEPTS(TRANSITIONS({ .from = "idle", .to = "run", WHEN({ .parameter = "sped" }) })), "idle -> run",
                 "no parameter \"sped\"");
    assert_fails(ACCEPTS(TRANSITIONS({ .from = "idle", .to = "run", WHEN({ .parameter = "speed", .value = 1 }) })),
                 "no comparison");
    assert_fails(
        ACCEPTS(TRANSITIONS(
            { .from = "idle", .to = "run", WHEN({ .parameter = "weapon", .comparison = FB_IS_LESS, .text = "a" }) })),
        "only == and !=");
}
