import subprocess
import sys
import time

from stud.common.workers import workers


def test_a_job_is_sent_as_it_stood_when_it_was_submitted():
    """A site's build goes on filling its rule book's caches while jobs that hold the book wait."""
    cache, sizes = {}, []
    with workers(1) as pool:
        pool.submit(time.sleep, 0.1)
        for number in range(8):
            sizes.append(pool.submit(len, cache))
            cache[number] = "filled"
        assert [size.result() for size in sizes] == list(range(8))


def test_workers_end_when_their_command_is_killed():
    program = """if True:
        import time
        from stud.common.workers import workers
        with workers(2) as pool:
            pool.submit(time.sleep, 120)
            print(pool.submit(abs, -1).result(), flush=True)
            time.sleep(120)
    """
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as command:
        assert command.stdout.readline() == b"1\n"
        command.kill()
        # The pipe closes only when every worker has gone.
        assert command.communicate(timeout=60) == (b"", None)
