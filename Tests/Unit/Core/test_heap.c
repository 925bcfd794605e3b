#include "Core/heap.h"
#include "Core/sorter.h"
#include "Support/test.h"

static void free_heap(void *heap)
{
    fb_free_heap(heap);
}

static unsigned char *save_heap(Heap *heap)
{
    Archive measured = { .mode = ARCHIVE_MEASURING };
    fb_transfer_heap(&measured, heap);
    Archive archive = { .mode = ARCHIVE_SAVING, .bytes = SDL_malloc(measured.position) };
    defer(SDL_free, archive.bytes);
    fb_transfer_heap(&archive, heap);
    assert_int_equal(archive.position, measured.position);
    return archive.bytes;
}

static void restore_heap(Heap *heap, unsigned char *bytes)
{
    fb_transfer_heap(&(Archive){ .mode = ARCHIVE_RESTORING, .bytes = bytes }, heap);
}

TEST(blocks_of_every_size_are_zeroed_aligned_and_used_again)
{
    static Heap heap;
    defer(free_heap, &heap);
    for (size_t size = 1; size < 3000000; size += size / 3 + 1) {
        unsigned char *block = fb_heap_allocate(&heap, size, 1);
        assert_int_equal((uintptr_t)block % MAX_ALIGNMENT, 0);
        assert_int_equal(block[0] | block[size - 1], 0);
        memset(block, 0xFF, size);
        fb_heap_free(&heap, block);
        assert_ptr_equal(fb_heap_allocate(&heap, size, 1), block);
        assert_int_equal(block[0] | block[size - 1], 0);
    }
    assert_fails(fb_heap_allocate(&heap, SIZE_MAX / 2, 4), "out of memory");
}

TEST(a_restored_heap_has_its_old_blocks_and_gives_out_the_same_new_ones)
{
    static Heap heap;
    defer(free_heap, &heap);
    char *kept = fb_heap_string(&heap, "kept");
    unsigned char *early = save_heap(&heap);

    fb_heap_free(&heap, kept);
    assert_ptr_equal(fb_heap_string(&heap, "lost"), kept);
    char *large = fb_heap_allocate(&heap, 100000, 1);
    large[99999] = 7;
    unsigned char *late = save_heap(&heap);

    long allocations = allocation_count();
    restore_heap(&heap, early);
    assert_string_equal(kept, "kept");
    assert_ptr_equal(fb_heap_allocate(&heap, 100000, 1), large);
    assert_int_equal(large[99999], 0);
    restore_heap(&heap, late);
    assert_string_equal(kept, "lost");
    assert_int_equal(large[99999], 7);
    assert_int_equal(allocation_count(), allocations);
}

static void sort_at_random(uint64_t seed)
{
    Sorter sorter = { 0 };
    int count = random_below(&seed, seed % 2 ? 40 : 3000);
    int shift = random_below(&seed, 56);
    for (int i = 0; i < count; i++)
        assert_ok(fb_add_to_sorter(&sorter, (uint64_t)random_below(&seed, 500) << shift, (uint32_t)i));
    fb_sort(&sorter);
    assert_int_equal(sorter.count, count);
    for (int i = 1; i < count; i++) {
        SortItem before = sorter.items[i - 1];
        SortItem item = sorter.items[i];
        assert_true(before.key < item.key || (before.key == item.key && before.value < item.value));
    }
    fb_free_sorter(&sorter);
}

TEST(the_sorter_orders_any_keys_and_keeps_equal_ones_as_they_came)
{
    for_each_seed(60, sort_at_random);
}
