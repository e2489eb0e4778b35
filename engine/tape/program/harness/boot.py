"""Starts the harness. The first line of standard input holds its modules, so no file is written."""
import sys

if sys.path and sys.path[0] == "":
    del sys.path[0]  # a student's random.py must not stand in for Python's

import json
import types

for name, text in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(text, "<" + name + ">", "exec"), module.__dict__)
sys.modules["backtrack_session"].serve()
