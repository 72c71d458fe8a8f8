"""The JSON that Kvartal speaks, written once.

mypy checks the engine against these types, pydantic checks input against them, and the browser's
types are generated from them. They stay uncompiled, because mypyc erases annotations.
"""
