/* State graphs from data. */
#include "Support/banks.h"

#define ANIMATIONS                                                                                                     \
    SHEET ", 'sequences': [{'name': 'idle', 'spritesheetId': 's', 'frameCount': 2}, {'name': 'run', 'spritesheetId': " \
          "'s'}, {'name': 'die', 'spritesheetId': 's'}]"
#define WITH_GRAPH(keys) "{" ANIMATIONS ", 'graph': {" keys "}}"
#define WITH_CONDITION(condition)                                                                               \
    WITH_GRAPH("'parameters': {'on': true}, 'states': ['idle'], 'transitions': [{'from': 'ANY', 'to': 'idle', " \
               "'conditions': [" condition "]}]")

TEST(a_simple_graph_says_which_switches_are_allowed)
{
    FB_Animator *animator = animator_playing(
        set_of_bank(
            WITH_GRAPH("'defaultState': 'run', 'states': ['idle', 'run', 'die'], 'transitions': {'run': ['idle']}")),
        NULL);
    assert_shows(animator, "run 0 playing");
    assert_false(FB_CanSwitchAnimatorGraphState(animator, "die"));
    assert_ok(FB_SwitchAnimatorGraphState(animator, "idle"));
    assert_false(FB_CanSwitchAnimatorGraphState(animator, "run"));
}

TEST(a_graph_with_parameters_follows_its_conditions_types_and_priorities)
{
    FB_Animator *animator = animator_playing(
        set_of_bank(WITH_GRAPH(
            "'parameters': [{'name': 'speed', 'defaultValue': 2}, {'name': 'hit', 'type': 'trigger'}, {'name': 'mood', "
            "'type': 'string', 'defaultValue': 'calm'}], "
            "'states': [{'name': 'Idle', 'animationName': 'idle'}, {'name': 'run'}, {'name': 'die', 'priority': 5}], "
            "'transitions': [{'from': 'Idle', 'to': 'run', 'type': 'afterComplete', 'conditions': [{'parameter': "
            "'speed', 'operator': '>', 'value': 1}, {'parameter': 'mood', 'value': 'calm'}]}, "
            "{'from': 'run', 'to': 'Idle', 'conditions': [{'parameter': 'hit'}]}, "
            "{'from': 'ANY', 'to': 'die', 'conditions': [{'parameter': 'hit'}]}]")),
        NULL);
    assert_step(animator, 0.1, "");
    assert_step(animator, 0.1, "finished idle, started run");
    assert_ok(FB_SetAnimatorParameter(animator, "hit", 1));
    assert_step(animator, 0, "interrupted run, started die");
    assert_near(FB_GetAnimatorParameter(animator, "hit"), 0);
}

TEST(a_graph_file_brings_the_bank_that_it_names)
{
    write_bank("Banks/hero.json", "{" ANIMATIONS "}");
    write_bank("Graphs/hero.json", "{'schema_version': 1, 'graphName': 'g', 'animationBankPath': './Banks/hero.json', "
                                   "'states': [{'name': 'Dead', 'animationName': 'die', 'blendMode': 'Override'}]}");
    assert_shows(animator_of(set_from((FB_AnimationSetDef){ .file = "Graphs/hero.json" })), "die 0 playing");
}

TEST(a_graph_file_can_serve_animations_from_code)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "coded");
    write_bank("graph.json", "{'graphId': 'g', 'states': ['coded']}");
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = "graph.json" }));
    assert_shows(animator_of(set), "coded 0 playing");
}

TEST(a_graph_may_use_the_older_spellings)
{
    FB_Animator *animator = animator_playing(
        set_of_bank(WITH_GRAPH(
            "'parameters': {'speed': 0.5}, 'states': ['idle', 'run'], 'transitions': [{'fromState': 'idle', 'toState': "
            "'run', 'conditions': [{'parameter': 'speed', 'op': 'GreaterOrEqual', 'value': 1}]}]")),
        NULL);
    assert_step(animator, 0, "");
    assert_ok(FB_SetAnimatorParameter(animator, "speed", 1));
    assert_step(animator, 0, "interrupted idle, started run");
}

TEST(mistakes_in_a_graph_are_named_at_their_places)
{
    assert_contains(
        problems_of_bank(
            WITH_GRAPH("'defaultState': 'Idle', 'states': ['idle', 'idle', 'rnu'], 'transitions': {'idle': ['jump']}")),
        "graph.defaultState: there is no state \"Idle\" (did you mean \"idle\"?)", "graph.states[1]: an earlier one",
        "graph.states[2]: there is no animation \"rnu\" (did you mean \"run\"?)",
        "graph.transitions.idle[0]: there is no state");
    assert_contains(problems_of_bank(WITH_GRAPH("'states': []")), "graph.states: it is empty");
    assert_contains(problems_of_bank(WITH_CONDITION("{'parameter': 'no'}")),
                    "conditions[0].parameter: there is no parameter");
    assert_contains(problems_of_bank(WITH_CONDITION("{'parameter': 'on', 'operator': '<', 'value': true}")),
                    "only == and !=");
    assert_contains(problems_of_bank(WITH_CONDITION("{'parameter': 'on', 'operator': '=>', 'value': true}")),
                    "operator: it must be one of");
    assert_contains(problems_of_bank(WITH_CONDITION("{'parameter': 'on', 'value': 'x'}")),
                    "value: it must be true or false");
}

TEST(check_takes_a_graph_and_its_bank_together_in_either_order)
{
    write_bank("bank.json", "{" ANIMATIONS "}");
    write_bank("good.json", "{'states': ['idle', 'run'], 'transitions': {'idle': ['run']}}");
    write_bank("bad.json", "{'states': ['idle', 'fly']}");
    assert_string_equal(FLIPBOOK("check", "good.json", "bank.json").out, "");
    assert_int_equal(FLIPBOOK("check", "bank.json", "bad.json").status, 1);

    Run alone = FLIPBOOK("check", "good.json");
    assert_int_equal(alone.status, 0);
    assert_contains(alone.out, "give its bank too");
}

TEST(a_bank_that_is_checked_with_the_graph_that_names_it_has_each_problem_listed_once)
{
    write_bank("Graphs/graph.json", "{'animationBankPath': 'bank.json', 'states': ['a']}");
    write_bank("bank.json", BANK_OF_A("'events': [{'type': 'sound', 'data': {'soundPath': 'gone.wav'}}]"));
    assert_string_equal(FLIPBOOK("check", "bank.json", "Graphs/graph.json").err, "0 errors, 1 warning\n");
}

TEST(states_beside_a_graph_are_an_error)
{
    assert_contains(problems_of_bank("{" ANIMATIONS ", 'states': ['run'], 'graph': {'states': ['idle']}}"),
                    "states: the bank also has a \"graph\"");
}
