"""Functions for the worker to call, in a module that is quick to import."""

import os
import sys
import time
from pathlib import Path


def loaded_modules():
    return set(sys.modules)


def chatter():
    print("noise", flush=True)
    return "answer"


def niceness():
    return os.nice(0)


def sleep_after_touching(path):
    Path(path).touch()
    time.sleep(600)
