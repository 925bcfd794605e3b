/* What a file keeps when it is saved over. */
#include "Support/interposing.h"

#include "Support/scratch.h"

#include "Core/platform.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static bool diskHasNoModes;

int fchmod(int fd, mode_t mode)
{
    FIND_REAL(fchmod);
    if (!diskHasNoModes)
        return Real(fd, mode);
    errno = EPERM;
    return -1;
}

static struct stat status_of(const char *name)
{
    struct stat status;
    assert_int_equal(lstat(scratch_path(name), &status), 0);
    return status;
}

TEST(a_disk_that_refuses_modes_is_saved_to_and_a_private_file_stays_so)
{
    const char *path = write_text("bank.json", "old");
    assert_int_equal(chmod(path, 0600), 0);
    diskHasNoModes = true;
    bool ok = fb_write_file(path, "newer", 5);
    diskHasNoModes = false;
    assert_ok(ok);
    assert_int_equal(status_of("bank.json").st_size, 5);
    assert_int_equal(status_of("bank.json").st_mode & 07777, 0600);
}

TEST(the_owner_the_group_and_the_mode_are_kept)
{
    const char *path = write_text("bank.json", "old");
    if (chown(path, 4321, 8765) != 0)
        skip(); /* only root can give a file away */
    assert_int_equal(chmod(path, 02776), 0);
    assert_ok(fb_write_file(path, "new", 3));
    struct stat status = status_of("bank.json");
    assert_int_equal(status.st_uid, 4321);
    assert_int_equal(status.st_gid, 8765);
    assert_int_equal(status.st_mode & 07777, 02776);
}

TEST(links_to_a_file_that_is_not_yet_made_lead_to_it)
{
    write_text("game/other", "");
    assert_int_equal(symlink("game/second", scratch_path("first")), 0);
    assert_int_equal(symlink("hero.json", scratch_path("game/second")), 0);
    assert_ok(fb_write_file(scratch_path("first"), "new", 3));
    assert_true(S_ISLNK(status_of("first").st_mode) && S_ISLNK(status_of("game/second").st_mode));
    assert_int_equal(status_of("game/hero.json").st_size, 3);
}

TEST(a_link_that_leads_nowhere_is_an_error_and_stays)
{
    assert_int_equal(symlink("circle", scratch_path("circle")), 0);
    assert_int_equal(symlink("gone/hero.json", scratch_path("lost")), 0);
    assert_fails(fb_write_file(scratch_path("circle"), "", 0), "circle: cannot write", strerror(ELOOP));
    assert_fails(fb_write_file(scratch_path("lost"), "", 0), "lost: cannot write", strerror(ENOENT));
    assert_true(S_ISLNK(status_of("circle").st_mode) && S_ISLNK(status_of("lost").st_mode));
}

TEST(a_name_may_be_as_long_as_the_disk_allows)
{
    char name[256];
    SDL_snprintf(name, sizeof name, "%0255d", 0);
    assert_ok(fb_write_file(scratch_path(name), "old", 3) && fb_write_file(scratch_path(name), "newer", 5));
    assert_int_equal(status_of(name).st_size, 5);
}
