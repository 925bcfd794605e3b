/* What `check` says of a graph that is valid, but cannot do what it says. */
#include "Support/banks.h"

#include "Core/memory.h"

static const char *advice_on(const char *states, const char *transitions)
{
    char *json = fb_format("{" SHEET ", 'sequences': [{'name': 'a', 'spritesheetId': 's'}], 'graph': {'parameters': ["
                           "{'name': 'go', 'type': 'trigger'}, {'name': 'on', 'type': 'bool'}, {'name': 'x'},"
                           "{'name': 'n', 'type': 'int'}, {'name': 's', 'type': 'string'}],"
                           "'states': [%s], 'transitions': [%s]}}",
                           states, transitions);
    defer(SDL_free, json);
    return problems_of_bank(json);
}

#define STATE(name, more) "{'name': '" name "', 'animationName': 'a'" more "}"
#define IS(parameter, comparison, value) \
    "{'parameter': '" parameter "', 'operator': '" comparison "', 'value': " value "}"
#define TWO_STATES STATE("A", ", 'switchesTo': ['B']") "," STATE("B", "")
#define ADVICE_ON(conditions) advice_on(TWO_STATES, "{'from': 'A', 'to': 'B', 'conditions': [" conditions "]}")
#define assert_no_warning(advice) assert_null(strstr(advice, "warning:"))

TEST(a_trigger_that_is_tested_for_false_is_a_warning)
{
    assert_contains(ADVICE_ON(IS("go", "==", "false")), "warning:", "transitions[0].conditions[0]", "tested for false");
    assert_contains(ADVICE_ON(IS("go", "!=", "true")), "tested for false");
    assert_no_warning(ADVICE_ON("{'parameter': 'go'}," IS("go", "!=", "false") "," IS("on", "==", "false")));
}

TEST(conditions_that_no_value_meets_are_a_warning)
{
    assert_contains(ADVICE_ON(IS("x", ">", "1") "," IS("x", "<=", "1")), "never taken", "\"x\"");
    assert_contains(ADVICE_ON(IS("x", "==", "0") ", {'parameter': 'x'}"), "never taken");
    assert_contains(ADVICE_ON(IS("n", ">", "1") "," IS("n", "<", "2")), "no int value of \"n\"");
    assert_contains(ADVICE_ON(IS("n", "==", "0.5")), "never taken");
    assert_contains(ADVICE_ON(IS("n", "!=", "0.5")), "always holds");
    assert_contains(ADVICE_ON("{'parameter': 'on'}," IS("on", "!=", "true")), "never taken");
    assert_contains(ADVICE_ON(IS("s", "==", "'axe'") "," IS("s", "==", "'bow'")), "never taken");
    assert_contains(ADVICE_ON(IS("s", "==", "''") ", {'parameter': 's'}"), "never taken");
}

TEST(conditions_that_one_value_meets_are_not)
{
    assert_no_warning(ADVICE_ON(IS("x", ">", "1") "," IS("x", "<", "2") "," IS("n", "<", "0.5")));
    assert_no_warning(ADVICE_ON(IS("x", ">=", "1") "," IS("x", "<=", "1") "," IS("x", "!=", "2")));
    assert_no_warning(ADVICE_ON(IS("s", "==", "'axe'") "," IS("s", "!=", "'bow'") ", {'parameter': 's'}"));
}

TEST(a_state_that_starts_itself_in_every_step_is_a_warning)
{
    assert_contains(advice_on(TWO_STATES, "{'from': 'B', 'to': 'B'}"), "again in every step");
    assert_no_warning(advice_on(TWO_STATES, "{'from': 'B', 'to': 'B', 'type': 'afterComplete'}"));
}

TEST(a_state_is_reached_by_switches_and_by_transitions_that_can_be_taken)
{
    const char *states = TWO_STATES "," STATE("C", "") "," STATE("D", "");
    assert_no_warning(advice_on(states, "{'from': 'C', 'to': 'D'}, {'from': 'B', 'to': 'C'}"));
    assert_no_warning(advice_on(states, "{'from': 'C', 'to': 'D'}, {'from': 'ANY', 'to': 'C'}"));
    assert_contains(advice_on(states, "{'from': 'C', 'to': 'D'}, {'from': 'D', 'to': 'C'}"), "states[2]",
                    "\"C\" cannot be reached", "\"D\" cannot be reached");
    assert_contains(advice_on(states, "{'from': 'B', 'to': 'C'},"
                                      "{'from': 'C', 'to': 'D', 'conditions': [" IS("n", "==", "0.5") "]}"),
                    "\"D\" cannot be reached");
}
