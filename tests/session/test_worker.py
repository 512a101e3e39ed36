import operator
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from game.session import worker as worker_module
from game.session.worker import InlineWorker, Worker
from tests.session import worker_calls


def wait_for(condition, step=lambda: None):
    limit = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < limit
        step()
        time.sleep(0.003)


def finish(worker, job):
    wait_for(lambda: job.done, worker.poll)
    return job


def call(worker, function, *args):
    job = finish(worker, worker.submit(function, *args))
    assert job.error == ""
    return job.result


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def start_long_job(worker, tmp_path):
    job = worker.submit(worker_calls.sleep_after_touching, str(tmp_path / "began"), deadline=600)
    wait_for((tmp_path / "began").exists)
    return job


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture(params=[Worker, InlineWorker])
def either(request):
    worker = request.param()
    yield worker
    worker.close()


def test_jobs_are_answered_in_order_and_only_in_poll(either):
    jobs = [either.submit(operator.mul, number, 3) for number in range(4)]
    assert either.busy
    assert not any(job.done for job in jobs)
    finish(either, jobs[1])
    assert [job.done for job in jobs] == [True, True, False, False]
    finish(either, jobs[-1])
    assert [job.result for job in jobs] == [0, 3, 6, 9]
    assert not either.busy


def test_a_job_that_raises_fails_alone(either):
    bad, good = either.submit(operator.truediv, 1, 0), either.submit(abs, -2)
    assert finish(either, good).result == 2
    assert (bad.done, bad.failed, bad.result) == (True, True, None)
    assert "ZeroDivisionError" in bad.error
    assert list(either.recent_errors) == [bad.error]


def test_a_result_that_cannot_travel_is_a_failure(either):
    assert "pickle" in finish(either, either.submit(memoryview, b"")).error


def test_cancelled_jobs_never_get_an_answer(either):
    first, second, third = (either.submit(abs, -number) for number in (1, 2, 3))
    second.cancel()
    first.cancel()
    first.cancel()
    assert finish(either, third).result == 3
    for job in (first, second):
        assert (job.done, job.failed, job.result) == (True, False, None)


def test_one_process_starts_on_demand_and_is_kept(worker):
    before = set(psutil.Process().children())
    worker.poll()
    assert worker.pid is None
    assert call(worker, os.getpid) == call(worker, os.getpid) != os.getpid()
    assert {child.pid for child in set(psutil.Process().children()) - before} == {worker.pid}


def test_large_messages_and_stray_prints_pass_safely(worker):
    assert call(worker, bytes.upper, b"a\n\x1a" * 300_000) == b"A\n\x1a" * 300_000
    assert call(worker, worker_calls.chatter) == "answer"


def test_the_process_loads_no_pygame(worker):
    import pygame

    assert pygame.__name__ not in call(worker, worker_calls.loaded_modules)


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's scheduler counts")
def test_the_process_gives_way_and_sleeps_when_idle(worker):
    assert call(worker, worker_calls.niceness) >= min(os.nice(0) + 1, 19)
    process = psutil.Process(worker.pid)
    wait_for(lambda: process.status() == psutil.STATUS_SLEEPING)
    wakings = process.num_ctx_switches().voluntary
    for _ in range(20):
        worker.poll()
        time.sleep(0.01)
    assert process.num_ctx_switches().voluntary <= wakings + 1


def test_a_killed_process_fails_its_job_and_is_replaced(worker, tmp_path):
    job, following = start_long_job(worker, tmp_path), worker.submit(abs, -1)
    psutil.Process(worker.pid).kill()
    assert finish(worker, job).failed
    assert finish(worker, following).result == 1


def test_a_process_killed_while_idle_costs_no_job(worker):
    pid = call(worker, os.getpid)
    process = psutil.Process(worker.pid)
    process.kill()
    wait_for(lambda: has_ended(pid) and (not process.is_running() or process.num_threads() <= 1))
    assert call(worker, os.getpid) != pid


def test_a_late_job_fails_but_time_in_the_queue_is_not_counted(worker):
    pid = call(worker, os.getpid)
    late, following = (
        worker.submit(time.sleep, 600, deadline=0.6),
        worker.submit(abs, -1, deadline=0.5),
    )
    assert finish(worker, following).result == 1
    assert "no answer" in late.error
    wait_for(lambda: has_ended(pid))


@pytest.mark.parametrize("stop", ["cancel", "close"])
def test_stopping_a_running_job_ends_its_process(worker, tmp_path, stop):
    job = start_long_job(worker, tmp_path)
    pid = worker.pid
    job.cancel() if stop == "cancel" else worker.close()
    assert job.done
    assert not worker.busy
    wait_for(lambda: has_ended(pid))
    assert call(worker, abs, -4) == 4


def test_nothing_waits_for_the_process_to_start(worker, monkeypatch):
    spawn, allowed, spawned = worker_module._spawn, threading.Event(), []

    def slow_spawn():
        assert allowed.wait(60)
        spawned.append(spawn())
        return spawned[-1]

    monkeypatch.setattr(worker_module, "_spawn", slow_spawn)
    job = worker.submit(time.sleep, 600)
    worker.poll()
    job.cancel()
    assert not spawned
    allowed.set()
    wait_for(lambda: spawned and has_ended(spawned[0].pid))


def test_a_process_that_cannot_start_fails_the_job(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert "FileNotFoundError" in finish(worker, worker.submit(abs, 1)).error


def test_a_killed_parent_leaves_no_process(tmp_path):
    script = """
import sys, time
from game.session.worker import Worker
from tests.session.worker_calls import sleep_after_touching
Worker().submit(sleep_after_touching, sys.argv[1])
time.sleep(600)
"""
    began = tmp_path / "began"
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script, began], cwd=root) as parent:
        try:
            wait_for(began.exists)
            children = psutil.Process(parent.pid).children(recursive=True)
        finally:
            parent.kill()
    assert children
    wait_for(lambda: all(has_ended(child.pid) for child in children))
