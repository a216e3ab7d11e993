"""Confinement on Linux: Landlock for files, and a seccomp allow-list for everything else."""

import ctypes
import errno
import fcntl
import os
import struct
import tempfile
import termios
from collections.abc import Callable
from pathlib import Path

import pyseccomp as seccomp
from py_landlock import AccessFs, Landlock

# Absent on purpose: sockets, signals to others, new processes, exec, ptrace, chmod and links.
_ALLOWED = """
    read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 pipe pipe2 fsync ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir unlink unlinkat rmdir rename renameat
    brk mmap munmap mremap mprotect madvise futex rseq set_robust_list set_tid_address membarrier
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack alarm setitimer pause restart_syscall
    clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep
    poll ppoll select pselect6 sched_yield sched_getaffinity getcpu getrandom getrusage getrlimit
    getpid getppid gettid getuid geteuid getgid getegid uname sysinfo exit exit_group
"""
_CLONE_THREAD = 0x10000
_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER = 22, 2


def restrict_files(whole: list[Path], listed: list[Path], scratch: Path) -> None:
    """Confine this process and all that it forks."""
    rules = Landlock(strict=False).add_path_rule(*listed, access=AccessFs.READ_DIR)
    rules.allow_read(*[path for path in whole if path.is_dir()])
    rules.add_path_rule(*[path for path in whole if not path.is_dir()], access=AccessFs.READ_FILE)
    rules.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
    rules.allow_read_write(scratch).apply()


def prepare_call_filter() -> Callable[[], None]:
    """Compile the filter once. A worker calls the result to put itself under it."""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: seccomp.Arg) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            rules.add_rule(seccomp.ALLOW, name, *conditions)

    def bits(argument: int, mask: int, value: int) -> seccomp.Arg:
        return seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value)

    for name in _ALLOWED.split():
        allow(name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a read-only open truncate a file.
        allow(name, bits(flags, os.O_TRUNC, 0))
        allow(name, bits(flags, os.O_ACCMODE, os.O_WRONLY))
        allow(name, bits(flags, os.O_ACCMODE, os.O_RDWR))
    for name, mode in (("mkdir", 1), ("mkdirat", 2)):
        allow(name, bits(mode, 0o700, 0o700))  # The grader must be able to empty it.
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    allow("ioctl", seccomp.Arg(1, seccomp.EQ, termios.FIOCLEX))
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    allow("clone", bits(0, _CLONE_THREAD, _CLONE_THREAD))
    # A filter cannot see clone3's flags. This answer makes the C library use clone.
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")

    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        instructions = file.read()
    buffer = ctypes.create_string_buffer(instructions)
    prctl = ctypes.CDLL(None, use_errno=True).prctl

    def load() -> None:
        program = struct.pack("HP", len(instructions) // 8, ctypes.addressof(buffer))
        if prctl(_PR_SET_SECCOMP, ctypes.c_ulong(_SECCOMP_MODE_FILTER), program, 0, 0):
            raise OSError(ctypes.get_errno(), "seccomp refused the filter")

    return load
