"""Runs a Python solution for some seconds. If it has not ended by then, prints where it is."""

import faulthandler
import os
import runpy
import sys


def main(name: str, seconds: str) -> None:
    sys.argv, sys.path[0] = [name], os.getcwd()
    faulthandler.dump_traceback_later(float(seconds), exit=True)
    runpy.run_path(name, run_name="__main__")


main(*sys.argv[1:])
