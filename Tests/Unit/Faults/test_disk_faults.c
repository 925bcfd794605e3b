/* Every writer meets a full disk, a folder that it may not write in, and a kill. */
#undef _GNU_SOURCE
#define _GNU_SOURCE /* for unshare */

#include "Support/syncing.h"
#include "Unit/Faults/writers.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/capability.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#endif

enum { SKIPPED = 77 };

static int allowance; /* of whatever the trial runs out of */
static bool wasEnough;

/* True in a new process, where a failed assertion aborts. Otherwise `status` is how that one ended. */
static bool is_child(int *status)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        return setenv("CMOCKA_TEST_ABORT", "1", 1) == 0;
    assert_ok(child > 0 && waitpid(child, status, 0) == child);
    return false;
}

/* Each writer gets more and more, until it has enough. */
static void try_with_each_allowance(void (*Trial)(const Writer *writer))
{
    for (const Writer *writer = WRITERS; writer->name; writer++) {
        wasEnough = false;
        for (allowance = 0; !wasEnough; allowance++)
            try_writer(writer, Trial);
        if (allowance == 1)
            fail_at(__FILE__, __LINE__, "%s was never short of anything", writer->name);
    }
}

/* The hindrance is there between the two calls. A failure must say `cause`, and leave the folder just as it was. */
static bool write_hindered(const Writer *writer, void (*Hinder)(bool on), int cause)
{
    const char *shown = writer->Show();
    const char *files = listing_of("Out");
    Hinder(true);
    bool ok = writer->Write();
    Hinder(false);
    if (!ok) {
        assert_contains(FB_GetError(), "Out/", strerror(cause));
        if (strcmp(listing_of("Out"), files) != 0)
            fail_at(__FILE__, __LINE__, "%s failed and left\n%sin place of\n%s", writer->name, listing_of("Out"),
                    files);
        assert_ok(writer->Write());
    }
    assert_string_not_equal(writer->Show(), shown);
    return ok;
}

static int syncsLeft = -1;

static int sync_until_full(void)
{
    syncsLeft -= syncsLeft > 0;
    return syncsLeft == 0 ? ENOSPC : 0;
}

static void limit_syncs(bool on)
{
    syncsLeft = on ? allowance + 1 : -1;
}

static void fill_up_at_a_file(const Writer *writer)
{
    wasEnough = write_hindered(writer, limit_syncs, ENOSPC);
}

TEST(a_disk_that_is_full_at_any_one_of_the_files_loses_nothing)
{
    replace_syncing(sync_until_full);
    try_with_each_allowance(fill_up_at_a_file);
}

static void limit_file_size(bool on)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = on ? 16 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void fill_up_within_a_file(const Writer *writer)
{
    assert_false(write_hindered(writer, limit_file_size, EFBIG));
}

static void try_each_writer_in_a_child(void (*SetUp)(void), void (*Trial)(const Writer *writer))
{
    int status = 0;
    scratch_folder();
    replace_syncing(NULL);
    if (is_child(&status)) {
        SetUp();
        for (const Writer *writer = WRITERS; writer->name; writer++)
            try_writer(writer, Trial);
        _exit(0);
    }
    assert_int_equal(status, 0);
}

static void ignore_size_signal(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

TEST(a_write_that_stops_half_way_loses_nothing)
{
    try_each_writer_in_a_child(ignore_size_signal, fill_up_within_a_file);
}

/* Root then has only an owner's rights. */
static void give_up_privileges(void)
{
#ifdef __linux__
    struct __user_cap_data_struct none[2] = { 0 };
    assert_int_equal(syscall(SYS_capset, &(struct __user_cap_header_struct){ _LINUX_CAPABILITY_VERSION_3, 0 }, none),
                     0);
#endif
}

static void protect_folder(bool on)
{
    assert_int_equal(chmod(scratch_path("Out"), on ? 0555 : 0755), 0);
}

static void write_in_protected_folder(const Writer *writer)
{
    assert_false(write_hindered(writer, protect_folder, EACCES));
}

TEST(a_read_only_folder_is_named_and_left_alone)
{
    try_each_writer_in_a_child(give_up_privileges, write_in_protected_folder);
}

static void die(int unused)
{
    (void)unused;
    raise(SIGKILL);
}

static int sync_until_killed(void)
{
    if (sync_until_full())
        die(0);
    return 0;
}

/* The first kill is half way through a file, and each later one comes when one more file is about to be moved. */
static void kill_while_writing(const Writer *writer)
{
    const char *old = writer->Show();
    int status = 0;
    if (is_child(&status)) {
        signal(SIGXFSZ, die);
        limit_file_size(allowance == 0);
        syncsLeft = allowance ? allowance : -1;
        _exit(!writer->Write());
    }
    wasEnough = status == 0;
    if (wasEnough)
        return;
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    const char *left = writer->Show();
    assert_ok(writer->Write());
    if (strcmp(left, old) != 0 && strcmp(left, writer->Show()) != 0)
        fail_at(__FILE__, __LINE__, "kill %d of %s left neither the old nor the new: %s", allowance, writer->name,
                left);
}

TEST(a_kill_at_any_point_leaves_the_old_or_the_new_whole)
{
    replace_syncing(sync_until_killed);
    try_with_each_allowance(kill_while_writing);
}

#ifdef __linux__
static bool write_setting(const char *path, const char *format, unsigned id)
{
    char text[32];
    SDL_snprintf(text, sizeof text, *format ? "%s" : "%s0 %u 1", format, id);
    int file = open(path, O_WRONLY);
    bool ok = file >= 0 && write(file, text, strlen(text)) > 0;
    if (file >= 0)
        close(file);
    return ok;
}

/* Seen by this process alone, and gone with it. It needs no privileges where users may have namespaces. */
static bool mount_small_disk(void)
{
    unsigned user = getuid();
    unsigned group = getgid();
    return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && write_setting("/proc/self/setgroups", "deny", 0) &&
           write_setting("/proc/self/uid_map", "", user) && write_setting("/proc/self/gid_map", "", group) &&
           mount("tmpfs", scratch_folder(), "tmpfs", 0, "size=1m") == 0;
}

/* Leaves as many pages free as the allowance. */
static void fill_disk(bool on)
{
    static const char BLOCK[4096];
    int file = open(scratch_path("filler"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    off_t size = 0;
    while (on && write(file, BLOCK, sizeof BLOCK) > 0)
        size += (off_t)sizeof BLOCK;
    assert_ok(!on || ftruncate(file, size - (off_t)allowance * sysconf(_SC_PAGESIZE)) == 0);
    close(file);
}

static void write_on_full_disk(const Writer *writer)
{
    wasEnough = write_hindered(writer, fill_disk, ENOSPC);
}

TEST(a_disk_that_is_really_full_loses_nothing)
{
    int status = 0;
    scratch_folder();
    if (is_child(&status)) {
        if (!mount_small_disk())
            _exit(SKIPPED);
        try_with_each_allowance(write_on_full_disk);
        _exit(0);
    }
    if (WIFEXITED(status) && WEXITSTATUS(status) == SKIPPED)
        skip();
    assert_int_equal(status, 0);
}
#endif
