/* Saved animation state: kept, damaged, and given to the wrong player. */
#include "definitions.h"

#include <string.h>

enum { KEPT_STATES = 4, LARGEST_KEPT_STATE = 4096, CHECKSUM_SIZE = 4 };

static struct {
    unsigned char bytes[LARGEST_KEPT_STATE];
    size_t size;
} kept[KEPT_STATES];

void forget_saved_states(void)
{
    SDL_zeroa(kept);
}

static size_t save_into(Player player, void *bytes, size_t capacity)
{
    return player.animator ? FB_SaveAnimatorState(player.animator, bytes, capacity)
                           : FB_SaveAnimationState(player.object, bytes, capacity);
}

static bool restore_from(Player player, const void *bytes, size_t size)
{
    bool ok = player.animator ? FB_RestoreAnimatorState(player.animator, bytes, size)
                              : FB_RestoreAnimationState(player.object, bytes, size);
    if (ok)
        excuse_ranges(player);
    return ok;
}

SavedState save_state(Player player)
{
    size_t size = save_into(player, NULL, 0);
    SavedState state = { TEMPORARY(unsigned char, size), size };
    REQUIRE(save_into(player, state.bytes, size) == size, "saving did not give the size that it had counted");
    return state;
}

static Outcome save(Player player)
{
    SavedState state = save_state(player);
    if (!state.size)
        return FAILED;
    observe_bytes(state.bytes, state.size);
    if (time_for_bad_value()) {
        size_t capacity = (size_t)below((int)state.size);
        REQUIRE(!save_into(player, TEMPORARY(char, capacity), capacity), "it saved into too little room");
        return FAILED;
    }
    int place = below(KEPT_STATES);
    kept[place].size = SDL_min(state.size, LARGEST_KEPT_STATE);
    memcpy(kept[place].bytes, state.bytes, kept[place].size);
    return SUCCEEDED;
}

static SavedState copy_state(const void *bytes, size_t size)
{
    return (SavedState){ memcpy(TEMPORARY(unsigned char, size), bytes, size), size };
}

/* Mostly with a right checksum, to reach the checks behind it. */
static SavedState damage(SavedState whole)
{
    SavedState state = copy_state(whole.bytes, one_in(4) ? (size_t)below((int)whole.size + 1) : whole.size);
    if (state.size <= CHECKSUM_SIZE)
        return state;
    size_t body = state.size - CHECKSUM_SIZE;
    for (int count = between(1, 2); count > 0; count--) {
        unsigned char *byte = &state.bytes[below((int)body)];
        *byte = PICK(unsigned char, 0, 1, 2, 0x7F, 0xFF, (unsigned char)(*byte + 1), (unsigned char)(*byte - 1));
    }
    Uint32 checksum = SDL_SwapLE32(SDL_crc32(0, state.bytes, body));
    if (!one_in(8))
        memcpy(state.bytes + body, &checksum, CHECKSUM_SIZE);
    return state;
}

static void check_round_trip(Player player)
{
    SavedState before = save_state(player);
    REQUIRE(restore_from(player, before.bytes, before.size), "what was just saved is refused: %s", FB_GetError());
    SavedState after = save_state(player);
    REQUIRE(after.size == before.size && memcmp(after.bytes, before.bytes, after.size) == 0,
            "saving, restoring and saving gave other bytes");
}

static Outcome restore(Player player)
{
    SavedState own = save_state(player);
    if (own.size && (player.animator || FB_IsAlive(player.object)) && one_in(3)) {
        trace(" its own state");
        check_round_trip(player);
        return SUCCEEDED;
    }
    int place = below(KEPT_STATES);
    SavedState state = one_in(2) ? damage(own) : copy_state(kept[place].bytes, kept[place].size);
    if (!restore_from(player, OR_NULL(state.bytes), state.size))
        return FAILED;
    check_round_trip(player);
    return SUCCEEDED;
}

SHORT_ROW(15, FB_SaveAnimationState, save((Player){ .object = watched_object() }));
SHORT_ROW(8, FB_SaveAnimatorState, save((Player){ .animator = watched_animator() }));
SHORT_ROW(25, FB_RestoreAnimationState, restore((Player){ .object = watched_object() }));
SHORT_ROW(8, FB_RestoreAnimatorState, restore((Player){ .animator = watched_animator() }));
