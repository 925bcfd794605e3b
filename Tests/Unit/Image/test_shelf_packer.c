#include "Image/shelf_packer.h"
#include "Support/test.h"

enum { SIDE = 64, MOST_SLOTS = 200 };

static void pack_and_unpack(uint64_t seed)
{
    ShelfPacker packer = { .side = SIDE };
    SDL_Rect slots[MOST_SLOTS];
    int count = 0;
    for (int turn = 0; turn < 400 || count > 0; turn++) {
        if (count > 0 && (turn >= 400 || count == MOST_SLOTS || random_below(&seed, 5) < 2)) {
            int gone = random_below(&seed, count);
            fb_unpack_rect(&packer, slots[gone]);
            slots[gone] = slots[--count];
            continue;
        }
        int width = 1 + random_below(&seed, SIDE / 2);
        int height = 1 + random_below(&seed, SIDE / 4);
        SDL_Rect slot;
        if (fb_pack_rect(&packer, width, height, &slot) != PACKED)
            continue;
        assert_true(slot.w == width && slot.h >= height && slot.x + slot.w <= SIDE);
        assert_true(slot.y + slot.h <= packer.usedHeight && packer.usedHeight <= SIDE);
        for (int i = 0; i < count; i++)
            assert_false(SDL_HasIntersection(&slot, &slots[i]));
        slots[count++] = slot;
    }
    assert_int_equal(packer.usedHeight, 0);
    assert_int_equal(packer.gaps.count, 0);
    fb_free_packer(&packer);
}

TEST(slots_never_overlap_and_all_their_room_comes_back)
{
    for_each_seed(50, pack_and_unpack);
}
