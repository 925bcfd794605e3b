#include "dice.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <string.h>

enum { LONG_TEXT_LENGTH = 5000 };

static uint64_t state;
static int oddsOfBadValue;
static int favourite;

/* SplitMix64. */
uint64_t scramble(uint64_t value)
{
    value += 0x9E3779B97F4A7C15U;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

void seed_dice(uint64_t seed)
{
    state = scramble(~seed);
    favourite = below(INT_MAX);
}

int below(int limit)
{
    REQUIRE(limit > 0, "there is nothing to choose from");
    return (int)(scramble(state++) % (uint64_t)limit);
}

int between(int least, int most)
{
    return least + below(most - least + 1);
}

bool one_in(int odds)
{
    return below(odds) == 0;
}

int set_odds_of_bad_values(int odds)
{
    int before = oddsOfBadValue;
    oddsOfBadValue = odds;
    return before;
}

bool time_for_bad_value(void)
{
    return oddsOfBadValue && one_in(oddsOfBadValue);
}

int any_int(int least, int most)
{
    int value = time_for_bad_value() ? PICK(int, least - 1, most + 1, 0, -1, -129, 128, 65536, 100001, 1 << 30,
                                            INT_MAX - 1, INT_MAX, INT_MIN)
                                     : between(least, most);
    trace(" %d", value);
    return value;
}

/* Each lap has a favourite, because some values only do harm when several meet. */
static int place_of_bad_value(size_t count)
{
    return one_in(2) ? favourite % (int)count : below((int)count);
}

/* Half are whole or simple, so that things touch exactly and times tie. */
static double good_number(double least, double most)
{
    int parts = one_in(2) ? 8 : 9973;
    return least + (most - least) * between(0, parts) / parts;
}

double any_double(double least, double most)
{
    static const double BAD[] = { NAN, INFINITY, -INFINITY, -DBL_MAX, -1, -1e-300, 0, -0.0 };

    /* Rarely, since as a speed or a time these are allowed, and make each step as long as a step can be. */
    static const double EXTREME[] = { DBL_TRUE_MIN, 1e-300, 1e-7, 1000, 1000.001, 3e9, 1e19, DBL_MAX };
    double value = good_number(least, most);
    if (time_for_bad_value())
        value = (one_in(16) ? EXTREME : BAD)[place_of_bad_value(SDL_arraysize(BAD))];
    trace(" %g", value);
    return value;
}

float any_float(float least, float most)
{
    static const float BAD[] = { NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_TRUE_MIN, 1e-30F, 1e-6F,
                                 0,   -0.0F,    -1,        3e6F,    1e9F,     1e9F,         -1e9F,  3e9F };
    float value = time_for_bad_value() ? BAD[place_of_bad_value(SDL_arraysize(BAD))] : (float)good_number(least, most);
    trace(" %g", value);
    return value;
}

SDL_FPoint any_point(float least, float most)
{
    float x = any_float(least, most);
    return (SDL_FPoint){ x, any_float(least, most) };
}

SDL_FRect any_box(void)
{
    SDL_FPoint corner = any_point(-8, 8);
    SDL_FPoint size = any_point(0, 24);
    return (SDL_FRect){ corner.x, corner.y, size.x, size.y };
}

SDL_Color any_color(void)
{
    Uint8 level = (Uint8)below(256);
    return one_in(4) ? (SDL_Color){ 0 } : (SDL_Color){ level, 200, (Uint8)~level, PICK(Uint8, 0, 128, 255) };
}

float any_coordinate(void)
{
    return any_float(0, 48);
}

SDL_FPoint any_position(void)
{
    return any_point(0, 48);
}

double any_step(void)
{
    return one_in(30) ? any_double(0, 2) : any_double(0, 0.1);
}

SDL_RendererFlip any_flip(void)
{
    return (SDL_RendererFlip)any_int(0, SDL_FLIP_HORIZONTAL | SDL_FLIP_VERTICAL);
}

FB_Facing any_facing(void)
{
    return (FB_Facing)any_int(FB_FACING_NONE, FB_FACING_UP_RIGHT);
}

int any_count(int length)
{
    int count = time_for_bad_value() ? PICK(int, 0, -1, INT_MIN, length - 1) : length;
    trace(" x%d", count);
    return count;
}

static const char *long_text(void)
{
    static char text[LONG_TEXT_LENGTH + 1];
    return *text ? text : memset(text, 'w', LONG_TEXT_LENGTH);
}

const char *any_text_of(const char *const *texts)
{
    int count = 0;
    while (texts[count])
        count++;
    const char *text = time_for_bad_value() ? PICK(const char *, NULL, NULL, "", "rnu", "*", "!", "!run", "ANY", "%s%n",
                                                   "\xFF\xC3", "d\xC3\xA9j\xC3\xA0\n", "idle", "junk.bin", "empty.bin",
                                                   "sheet.png", "hero.json", "Frames", "no\\where/", long_text())
                                            : texts[below(count)];
    trace(text ? " \"%.40s\"" : " %s", text ? text : "NULL");
    return text ? memcpy(TEMPORARY(char, strlen(text) + 1), text, strlen(text) + 1) : NULL;
}

const char *const *any_list(const char *(*AnyText)(void))
{
    int count = below(3);
    const char **list = TEMPORARY(const char *, count + 1);
    for (int i = 0; i < count; i++)
        list[i] = AnyText();
    return list;
}

const char *any_usual_animation(void)
{
    return ANY_TEXT(USUAL_ANIMATIONS);
}

const char *any_animation(void)
{
    return one_in(6) ? ANY_TEXT("spin", "hop", "wave", "default") : any_usual_animation();
}

const char *any_state(void)
{
    return ANY_TEXT(GRAPH_STATES);
}

const char *any_parameter(void)
{
    return ANY_TEXT(NUMBER_PARAMETERS);
}

double any_parameter_value(void)
{
    return one_in(4) ? any_double(0, 4) : below(2);
}

const char *any_text_parameter(void)
{
    return ANY_TEXT("mood");
}

const char *any_parameter_text(void)
{
    return ANY_TEXT("calm", "cross", "");
}

const char *any_event_type(void)
{
    return ANY_TEXT("hitbox", "hitbox", "cancel", "glow");
}

const char *any_socket(void)
{
    return ANY_TEXT("hand", "hand", "hand", "head");
}

const char *any_effect(void)
{
    return ANY_TEXT("dust", "spark");
}

const char *any_sound(void)
{
    return ANY_TEXT("beep.wav", "beep");
}

const char *any_name(void)
{
    return ANY_TEXT("ann", "bob", "hero");
}
