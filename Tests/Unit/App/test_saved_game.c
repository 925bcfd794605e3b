#include "Support/stage.h"

TEST(a_saved_game_is_read_by_the_next_run_even_into_a_longer_struct)
{
    FB_Engine *engine = ENGINE(.saveFolder = scratch_path("Saves"));
    int numbers[3] = { 1, 2, 3 };
    assert_fails(FB_ReadSavedGame(engine, "slot 1", numbers, sizeof numbers), "slot 1.save", "no such file");
    assert_string_equal(logged_text(), "");
    assert_ok(FB_WriteSavedGame(engine, "slot 1", (int[]){ 7, 8 }, 2 * sizeof(int)));

    engine = ENGINE(.saveFolder = scratch_path("Saves"));
    assert_int_equal(FB_ReadSavedGame(engine, "slot 1", NULL, 0), 8);
    assert_fails(FB_ReadSavedGame(engine, "slot 1", numbers, 4), "holds 8 bytes", "room for 4");
    assert_int_equal(numbers[0], 1);
    assert_int_equal(FB_ReadSavedGame(engine, "slot 1", numbers, sizeof numbers), 8);
    assert_memory_equal(numbers, ((int[]){ 7, 8, 3 }), sizeof numbers);
    assert_ok(FB_WriteSavedGame(engine, "slot 1", NULL, 0) && FB_WriteSavedGame(engine, "slot 1", NULL, 0));
    assert_fails(FB_ReadSavedGame(engine, "slot 1", NULL, 0), "no such file");
}

TEST(any_cut_or_changed_byte_of_a_saved_game_is_noticed)
{
    FB_Engine *engine = ENGINE(.saveFolder = scratch_folder());
    assert_ok(FB_WriteSavedGame(engine, "a", "level 2", 8));
    size_t size = 0;
    char *bytes = SDL_LoadFile(scratch_path("a.save"), &size);
    defer(SDL_free, bytes);
    char text[16] = "untouched";
    for (size_t i = 0; i < size; i++) {
        write_bytes("a.save", bytes, i);
        assert_fails(FB_ReadSavedGame(engine, "a", text, sizeof text), "a.save", "damaged");
        bytes[i] ^= 4;
        write_bytes("a.save", bytes, size);
        bytes[i] ^= 4;
        assert_fails(FB_ReadSavedGame(engine, "a", text, sizeof text), "a.save", "damaged");
    }
    assert_string_equal(text, "untouched");
}

TEST(saved_games_go_among_the_users_data_under_the_title)
{
    use_scratch_as_user_folder();
    FB_Engine *engine = ENGINE(.title = "Up/Down: 2");
    assert_ok(FB_WriteSavedGame(engine, "best", "9", 1));
    assert_int_equal(FB_ReadSavedGame(ENGINE(.saveFolder = scratch_path("Up_Down_ 2")), "best", NULL, 0), 1);
    assert_fails(FB_WriteSavedGame(engine, "slots/best", "9", 1), "\"slots/best\" cannot name a saved game");
    assert_fails(FB_WriteSavedGame(ENGINE(0), "best", "9", 1), "a title or a saveFolder");
}
